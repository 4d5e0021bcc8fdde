from django.db import models


class UptimeMark(models.Model):
    """One row: the last moment at which a web process could reach the database."""

    at = models.DateTimeField()

    class Meta:
        db_table = "games_pulse"

    def __str__(self) -> str:
        return f"up at {self.at}"


class Outage(models.Model):
    """Time that is given back to every clock that ran through it: a gap between uptime marks."""

    game = models.ForeignKey(
        "games.Game",
        models.DO_NOTHING,
        null=True,
        related_name="+",
        db_index=False,
        db_constraint=False,
        help_text="If set, only this game was held up, by a process that stalled with its lock.",
    )
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    given_back = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"outage until {self.ended_at}"
