from django.contrib.auth.models import User
from django.db import models

# The gateway takes callers in turn by this.
User.add_to_class("person_id", property(lambda user: user.pk))


class Board(models.Model):
    version = models.IntegerField(default=0)
    state = models.TextField()

    def __str__(self) -> str:
        return f"board {self.pk}"


class Step(models.Model):
    board = models.ForeignKey(Board, models.CASCADE, db_index=False)
    version = models.IntegerField()
    actions = models.JSONField()

    class Meta:
        unique_together = [("board", "version")]

    def __str__(self) -> str:
        return f"step {self.pk}"
