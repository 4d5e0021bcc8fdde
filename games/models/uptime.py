from django.db import models


class UptimeMark(models.Model):
    """One row: the last moment at which a web process could reach the database."""

    at = models.DateTimeField()

    class Meta:
        db_table = "games_pulse"

    def __str__(self) -> str:
        return f"up at {self.at}"


class Outage(models.Model):
    """A gap between uptime marks, which is given back to every clock that ran through it."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    given_back = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"outage until {self.ended_at}"
