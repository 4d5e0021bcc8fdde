from django.db import models


class HintRequest(models.Model):
    """A hint that someone is waiting for. It is stored so that workers can take callers in turn."""

    #: Names the game, the version and the actions: see `hints.topic`.
    topic = models.CharField(primary_key=True, max_length=100)
    game_id = models.UUIDField()
    version = models.PositiveIntegerField()
    actions = models.JSONField()
    share = models.CharField(max_length=40)
    wanted_by = models.FloatField(help_text="In seconds since 1970.")
    waiting = models.BooleanField(help_text="False once a worker has taken it, or its client has gone.")

    def __str__(self) -> str:
        return self.topic
