import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

# Stored ratings stay as they are, and those that real games against enough rivals bear out are settled.
# Six actions a seat stand for the three turns that make a game count.
SETTLE = (
    """
    INSERT INTO games_rivalry (user_id, rival_id, points, settled_points, witnessed, acquainted)
    SELECT DISTINCT own.user_id, other.user_id, 0, 0, TRUE, TRUE
    FROM games_seat own
    JOIN games_game game ON game.id = own.game_id
    JOIN games_seat other ON other.game_id = own.game_id AND other.user_id <> own.user_id
    JOIN games_player rival ON rival.user_id = other.user_id
    WHERE own.rating_after IS NOT NULL AND own.forfeit = '' AND rival.rated_games >= 5
    AND COALESCE(other.forfeit_after_actions, game.action_count) >= 6 * game.players
    """,
    """
    UPDATE games_player SET witnesses = counted.rivals, acquaintances = counted.rivals,
    settled = (rated_games >= 10 AND counted.rivals >= 8)
    FROM (SELECT user_id, COUNT(*) AS rivals FROM games_rivalry GROUP BY user_id) counted
    WHERE counted.user_id = games_player.user_id
    """,
    """
    UPDATE games_player SET rated_at = (
        SELECT MAX(finished_at) FROM games_seat seat
        WHERE seat.user_id = games_player.user_id AND seat.rating_after IS NOT NULL
    )
    WHERE rating IS NOT NULL
    """,
)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_table_terms"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Rivalry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "points",
                    models.FloatField(default=0, help_text="Won from the rival, less what was lost to them."),
                ),
                (
                    "settled_points",
                    models.FloatField(
                        default=0, help_text="The part of it from while the rival was settled."
                    ),
                ),
                (
                    "witnessed",
                    models.BooleanField(
                        default=False, help_text="The rival is one of the player's `witnesses`."
                    ),
                ),
                ("acquainted", models.BooleanField(default=False, help_text="The same for `acquaintances`.")),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="games_owed",
            field=models.PositiveSmallIntegerField(
                db_default=0,
                default=0,
                help_text="To be played to the end, for games left before they counted.",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="newcomer_points",
            field=models.FloatField(
                db_default=0, default=0, help_text="Won from provisional rivals, less what was lost to them."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="rated_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="settled",
            field=models.BooleanField(db_default=False, default=False, help_text="Or else provisional."),
        ),
        migrations.AddField(
            model_name="player",
            name="witnesses",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Rivals that count towards settling."
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="acquaintances",
            field=models.PositiveIntegerField(
                db_default=0, default=0, help_text="Rivals who had played a few games, settled or not."
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("rating__isnull", False)),
                fields=["-settled", "-rating", "user"],
                name="player_ladder",
            ),
        ),
        migrations.AddField(
            model_name="rivalry",
            name="rival",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="rivalry",
            name="user",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="rivalry",
            constraint=models.UniqueConstraint(fields=("user", "rival"), name="rivalry_once"),
        ),
        migrations.RunSQL(SETTLE, migrations.RunSQL.noop),
    ]
