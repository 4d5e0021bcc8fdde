from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import Group, Permission
from django.core.management import BaseCommand, CommandError
from django.db import transaction

from accounts.models import User

GROUP = "Moderators"


class Command(BaseCommand):
    help = f"Let a registered person work the queue of reports in the admin, as one of the group “{GROUP}”."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument("--remove", action="store_true", help="take the person out of the group")

    @transaction.atomic
    def handle(self, *args: Any, username: str, remove: bool, **options: Any) -> None:
        user = User.objects.named(username)
        if user is None or user.is_guest or user.bot_account:
            raise CommandError(f"No registered person in good standing is named {username}.")
        group, is_new = Group.objects.get_or_create(name=GROUP)
        if is_new:  # Later it is the operator's to change.
            group.permissions.set(Permission.objects.filter(content_type__app_label="moderation"))
        if remove:
            user.groups.remove(group)
        else:
            user.groups.add(group)
        User.objects.filter(pk=user.pk).update(is_staff=not remove or bool(user.get_all_permissions()))
        self.stdout.write(f"{user.username} is {'not ' if remove else ''}a moderator.")
