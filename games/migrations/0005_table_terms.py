from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_scores_and_seen"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="allow_bot_accounts",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="host_seen_at",
            field=models.DateTimeField(help_text="Only while a live table waits for players.", null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="registered_only",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="title",
            field=models.CharField(blank=True, db_default="", default="", max_length=200),
        ),
        migrations.AddField(
            model_name="game",
            name="tournament",
            field=models.UUIDField(help_text="Its organiser is the host, and may have no seat.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="forfeit_cause",
            field=models.CharField(
                blank=True, db_default="", default="", help_text="A `Cause`, if there was one.", max_length=16
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="has_plan",
            field=models.BooleanField(
                db_default=False,
                default=False,
                editable=False,
                help_text="Its person has queued turns. A secret.",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="was_bot_account",
            field=models.BooleanField(db_default=False, default=False, help_text="Set as it is deleted."),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(
                    ("host__isnull", True),
                    ("tournament__isnull", True),
                    models.Q(("title", ""), _negated=True),
                ),
                fields=["id"],
                name="game_orphaned_title",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("finished_at__isnull", False)),
                fields=["user", "finished_at", "game"],
                name="seat_archive",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("finished_at__isnull", False), ("number", 0)),
                fields=["finished_at", "game"],
                name="seat_all_finished",
            ),
        ),
    ]
