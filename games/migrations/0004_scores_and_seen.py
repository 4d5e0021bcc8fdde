from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_shares_and_stalls"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="scores",
            field=models.JSONField(help_text="By seat, so that a list needs no snapshots.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="scores_after_actions",
            field=models.PositiveIntegerField(
                help_text="Behind `action_count` if release 1.0.0, which keeps no scores, has moved since.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="seen_version",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="As its person last told us."
            ),
        ),
    ]
