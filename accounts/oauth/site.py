"""The site's own web client as an OAuth client, for servers that take no password on the API.

Its code buys a sign-in token, so it is given only for a password, and sent only to the site's own page.
"""

from django.conf import settings
from oauth2_provider.models import Application

#: No registered app can have it: theirs are random.
CLIENT_ID = "five-peaks-web"


def is_offered() -> bool:
    return not settings.PASSWORD_LOGIN


def ensure_registered() -> None:
    Application.objects.get_or_create(
        client_id=CLIENT_ID,
        defaults={
            "name": "Five Peaks",
            "redirect_uris": f"{settings.PUBLIC_URL}/",
            "authorization_grant_type": Application.GRANT_AUTHORIZATION_CODE,
            "client_type": Application.CLIENT_PUBLIC,
            "client_secret": "",
            "hash_client_secret": False,
        },
    )
