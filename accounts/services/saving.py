"""Makes a plain `user.save()`, as in the admin or a shell, suspend and rename as the services do."""

from typing import Any

from django.db.models.signals import post_save, pre_save

from accounts.models import User, names
from accounts.services import naming, suspension


def connect() -> None:
    pre_save.connect(_note_stored, sender=User)
    post_save.connect(_follow_changes, sender=User)


def _note_stored(instance: User, update_fields: frozenset[str] | None, **details: Any) -> None:
    if instance.pk and (update_fields is None or update_fields & {"username", "is_active"}):
        stored = User.objects.filter(pk=instance.pk).values_list("username", "is_active").first()
        instance.__dict__["_before_saving"] = stored


def _follow_changes(instance: User, **details: Any) -> None:
    if before := instance.__dict__.pop("_before_saving", None):
        old_name, was_active = before
        if instance.username != old_name:
            if not (instance.former_name_key and names.NEUTRAL.fullmatch(old_name)):
                instance.former_name_key = names.key(old_name)
                User.objects.filter(pk=instance.pk).update(former_name_key=instance.former_name_key)
            naming.announce(instance, old_name)
        if instance.is_active != was_active:
            suspension.settle_on_commit(instance)
