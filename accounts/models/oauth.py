"""What the OAuth toolkit's tables have no place for."""

from django.db import models


class GrantedScope(models.Model):
    """All that a sign-in through an app allows. Without a row, that is the scope of its access token."""

    #: The `token_family` that the sign-in's refresh tokens share.
    family = models.UUIDField(primary_key=True)
    scope = models.CharField(max_length=200)

    def __str__(self) -> str:
        return self.scope
