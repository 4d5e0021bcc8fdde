"""Users and blocks. Tokens and apps are rows of django-oauth-toolkit's own tables."""

import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import names, passwords

#: A suspension, or its lifting, of which the consequences are still to come.
UNSETTLED = models.Q(closing_since__isnull=True) & (
    models.Q(is_active=False, suspended_since__isnull=True)
    | models.Q(is_active=True, suspended_since__isnull=False)
)


class UserManager(BaseUserManager["User"]):
    def named(self, username: str) -> "User | None":
        """The active user of this name, in any case and Unicode form, with any spaces around it."""
        try:
            return self.get_by_natural_key(username, is_active=True)
        except User.DoesNotExist:
            return None

    def get_by_natural_key(self, username: str | None, **conditions: Any) -> "User":
        key = names.key(username or "")
        if not key.isprintable():  # PostgreSQL refuses a NUL, and no driver takes a lone surrogate.
            raise User.DoesNotExist
        return self.get(username_key=key, **conditions)

    def lookalike(self, username: str, *, apart_from: int | None = None) -> str | None:
        """The name of another account that could be taken for this one."""
        look, others = names.look(username), self.filter(is_guest=False).exclude(pk=apart_from or 0)
        candidates = others.filter(username_look__in=[look, ""]).values_list("username", flat=True)
        return next((name for name in candidates if names.look(name) == look), None)

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    class Inviters(models.TextChoices):
        EVERYONE = "everyone"
        #: Anyone but a guest.
        REGISTERED = "registered"
        #: Those who have shared a game with the user.
        PLAYED_WITH = "played_with"
        NOBODY = "nobody"

    username = models.CharField(max_length=names.MAX_LENGTH, unique=True)
    # Folding the case can double a letter: ß is ss.
    username_key = models.CharField(max_length=2 * names.MAX_LENGTH, unique=True, editable=False)
    #: `names.look`. Empty for a guest, and for an older account until the clean-up task comes to it.
    username_look = models.CharField(max_length=32, default="", db_default="", editable=False)
    #: Still signs in, since someone whom a moderator has renamed may have no other way to learn the new name.
    former_name_key = models.CharField(
        max_length=2 * names.MAX_LENGTH, default="", db_default="", editable=False
    )
    public_id = models.UUIDField(
        default=uuid.uuid4, unique=True, editable=False, help_text="What apps know the user by."
    )
    is_guest = models.BooleanField(default=False)
    language = models.CharField(max_length=8, default="en")
    time_zone = models.CharField(
        max_length=64, blank=True, default="", db_default="", help_text="An IANA name. Without one, UTC."
    )
    invitations_from = models.CharField(
        max_length=16, choices=Inviters, default=Inviters.EVERYONE.value, db_default=Inviters.EVERYONE.value
    )
    email = models.EmailField(blank=True, help_text="Only ever a verified address.")
    pending_email = models.EmailField(blank=True, help_text="An address that awaits its verification.")
    refused_email = models.EmailField(
        blank=True,
        default="",
        db_default="",
        editable=False,
        help_text="If the mail server has refused either.",
    )
    reachable = models.BooleanField(default=False, help_text="False if no notice could reach the user.")
    is_active = models.BooleanField(default=True, help_text="Turn off to suspend the account.")
    is_staff = models.BooleanField(default=False, help_text="May sign in to this admin.")
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_seen_at = models.DateTimeField(default=timezone.now, editable=False, help_text="Exact to a day.")
    closing_since = models.DateTimeField(
        null=True, blank=True, editable=False, help_text="When the account's deletion began."
    )
    suspended_since = models.DateTimeField(null=True, blank=True, editable=False)
    suspension_reason = models.TextField(
        blank=True, default="", db_default="", help_text="Told to the person when they try to get in."
    )
    suspended_with_owner = models.BooleanField(default=False, db_default=False, editable=False)
    # Neither has a constraint, as release 1.0.0 deletes a user without regard to them.
    owner = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        null=True,
        blank=True,
        editable=False,
        related_name="bot_accounts",
        db_constraint=False,
        help_text="The person whose program plays under this account.",
    )
    merging_into = models.ForeignKey(
        "self",
        models.DO_NOTHING,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        db_constraint=False,
        db_index=False,
        help_text="The account that takes over from this guest as it closes.",
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        indexes = [
            models.Index(Lower("email"), name="user_email"),
            models.Index(fields=["last_seen_at"], condition=models.Q(is_guest=True), name="guest_last_seen"),
            models.Index(
                fields=["closing_since"], condition=models.Q(closing_since__isnull=False), name="user_closing"
            ),
            models.Index(fields=["username_look"], condition=models.Q(is_guest=False), name="user_look"),
            models.Index(fields=["former_name_key"], name="user_former_name"),
            models.Index(fields=["id"], condition=UNSETTLED, name="user_unsettled"),
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = names.display_form(self.username)
        self.username_key = names.key(self.username)
        self.username_look = "" if self.is_guest else names.look(self.username)
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "username_key", "username_look"}
        super().save(*args, **kwargs)

    @property
    def bot_account(self) -> bool:
        return self.owner_id is not None

    @property
    def person_id(self) -> int:
        """Whose rate limits and fair share the account uses, and whose blocks bind it: a bot's owner's."""
        return self.owner_id or self.pk

    @property
    def stands_for_a_guest(self) -> bool:
        """A guest, or the bot account of a guest or of an owner whom release 1.0.0 has just deleted."""
        if self.owner_id is None:
            return self.is_guest
        return self.is_guest or not User.objects.filter(pk=self.owner_id, is_guest=False).exists()

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and passwords.normal_form(raw_password))

    def check_password(self, raw_password: str | None) -> bool:
        return super().check_password(raw_password and passwords.normal_form(raw_password))

    def clean(self) -> None:
        if not self.username:  # The form has refused it already.
            return
        self.username = names.display_form(self.username)
        if User.objects.filter(pk=self.pk, username=self.username).exists():
            return  # A name stays, whatever the rules for new ones.
        if not self.is_guest:
            names.validate(self.username)
        if User.objects.filter(username_key=names.key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError(_("This name is taken."))
        if User.objects.lookalike(self.username, apart_from=self.pk):
            raise ValidationError(_("This name looks too much like one that is taken."))


class PersonalToken(models.Model):
    """The name of a token that a user made for a script. One with no name and no app is a sign-in's."""

    # Not a foreign key: the token's table is made after the user's, and so after this one.
    token_id = models.BigIntegerField(primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    name = models.CharField(max_length=60)

    def __str__(self) -> str:
        return self.name


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            models.CheckConstraint(condition=~models.Q(blocker=models.F("blocked")), name="block_another"),
        ]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"
