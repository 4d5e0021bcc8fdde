import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_feed_kinds_and_uptime_mark"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="share",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="While a bot must move: on whose behalf.",
                max_length=40,
            ),
        ),
        migrations.AddField(
            model_name="outage",
            name="game",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                help_text="If set, only this game was held up, by a process that stalled with its lock.",
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="games.game",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("awaiting__isnull", True), ("status", "active")),
                fields=["share", "updated_at"],
                name="game_bot_turns",
            ),
        ),
    ]
