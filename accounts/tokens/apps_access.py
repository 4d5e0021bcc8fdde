"""Which apps a user has let in. An app is authorised for as long as it holds a live refresh token."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery, TextField
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _
from oauth2_provider.models import AccessToken, Application, Grant, RefreshToken

from accounts.models import GrantedScope, User
from accounts.tokens import bearer
from fivepeaks.core.errors import NotFound
from fivepeaks.core.scopes import READ


def refresh_lifetime() -> timedelta:
    """How long a refresh token outlives its access token."""
    return timedelta(seconds=settings.OAUTH2_PROVIDER["REFRESH_TOKEN_EXPIRE_SECONDS"])


def authorisations(user_id: int) -> QuerySet[AccessToken]:
    """For each of the user's sign-ins through an app, its latest access token, which may have expired.

    `granted` is what the user allowed, of which the token may have only a part.
    """
    granted = GrantedScope.objects.filter(family=OuterRef("refresh_token__token_family")).values("scope")
    return AccessToken.objects.filter(
        user_id=user_id, refresh_token__isnull=False, expires__gt=timezone.now() - refresh_lifetime()
    ).annotate(granted=Coalesce(Subquery(granted), "scope", output_field=TextField()))


def authorised_app_ids(user_id: int) -> list[int]:
    """The primary keys of the apps that may see the user's games, and so may be told about them."""
    readers = authorisations(user_id).filter(granted__contains=READ)
    return list(readers.values_list("application_id", flat=True).distinct())


@transaction.atomic
def revoke(*, user: User, app: Application) -> None:
    bearer.hold_exchanges(user)
    for model in (Grant, RefreshToken, AccessToken):
        model.objects.filter(user=user, application=app).delete()


def end_sign_in(refresh_tokens: QuerySet[RefreshToken]) -> None:
    """Revoke all that came from the same consent as these refresh tokens, be they live or spent."""
    if found := refresh_tokens.select_related("user").first():
        with transaction.atomic():
            bearer.hold_exchanges(found.user)
            RefreshToken.revoke_family(found.token_family)


def owned_app(user: User, app_id: str) -> Application:
    """The user's own app with this public id, which is its OAuth `client_id`, or else a 404."""
    app = Application.objects.filter(user=user, client_id=app_id).first() if app_id.isprintable() else None
    if app is None:
        raise NotFound(_("You have no such app."))
    return app
