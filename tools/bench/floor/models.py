from django.db import models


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
