"""The mail that is about an account itself, in its owner's language."""

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices import outbox
from fivepeaks.core.errors import Conflict


def require_mail() -> None:
    if not settings.MAIL_ENABLED:
        raise Conflict("mail_not_configured", _("This server does not send mail."))


def verification(user: User, address: str, url: str) -> None:
    with translation.override(user.language):
        _send(
            user,
            address,
            _("Confirm your address for Five Peaks"),
            _("To get mail for the Five Peaks account “%s” here, open this link within 3 days:")
            % user.username,
            url,
            _("If the account is not yours, ignore this message."),
        )


def password_reset(user: User, url: str) -> None:
    with translation.override(user.language):
        if user.is_guest:
            _send(
                user,
                user.email,
                _("Get back to your Five Peaks games"),
                _("To keep the games of the guest “%s”, choose a password at this link within an hour:")
                % user.username,
                url,
                _("If you did not ask for this, ignore this message."),
            )
            return
        _send(
            user,
            user.email,
            _("Reset your Five Peaks password"),
            _("To choose a new password for the account “%s”, open this link within an hour:")
            % user.username,
            url,
            _("If you did not ask for this, ignore this message. Your password stays as it is."),
        )


def password_changed(user: User) -> None:
    with translation.override(user.language):
        _send(
            user,
            user.email,
            _("Your Five Peaks password was changed"),
            _("The account “%s” has a new password. If that was not you, reset it here:") % user.username,
            f"{settings.PUBLIC_URL}/forgot-password?ui_locales={user.language}",
            _("Its other sign-ins, personal tokens, authorised apps and webhooks were removed."),
        )


def address_dropped(user: User, address: str) -> None:
    with translation.override(user.language):
        _send(
            user,
            address,
            _("Your Five Peaks address was changed"),
            _("The account “%s” no longer uses this address. If that was not you, change its password.")
            % user.username,
        )


def _send(user: User, to: str, subject: str, *paragraphs: str) -> None:
    if to and settings.MAIL_ENABLED:
        outbox.send_mail(to=to, subject=subject, body="\n\n".join(paragraphs) + "\n", user=user)
