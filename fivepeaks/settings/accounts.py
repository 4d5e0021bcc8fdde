"""Users, cookies and OAuth."""

from typing import Any
from urllib.parse import urlsplit

from fivepeaks.environment import number, switch
from fivepeaks.settings.address import PUBLIC_URL

AUTH_USER_MODEL = "accounts.User"
PASSWORD_LOGIN = switch("FIVEPEAKS_PASSWORD_LOGIN", True)
GUEST_DAYS = number("FIVEPEAKS_GUEST_DAYS", 90, minimum=1)
AUTHENTICATION_BACKENDS = ["accounts.login.ThrottledBackend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "accounts.models.passwords.LengthValidator"}]
PASSWORD_HASHERS = ["accounts.models.passwords.Hasher"]

# Cookies serve only the admin and the consent page.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CSRF_TRUSTED_ORIGINS = ["://".join(urlsplit(PUBLIC_URL)[:2])]
CSRF_FAILURE_VIEW = "accounts.pages.forms.stale_form"

# Migrations that point at this model read its name from the settings.
OAUTH2_PROVIDER_APPLICATION_MODEL = "oauth2_provider.Application"
OAUTH2_PROVIDER: dict[str, Any] = {
    "SCOPES": {"read": "read", "play": "play", "account": "account"},
    "APPLICATION_ADMIN_CLASS": "accounts.admin.AppAdmin",
    "DEFAULT_SCOPES": ["read"],
    "ACCESS_TOKEN_EXPIRE_SECONDS": 3600,
    "REFRESH_TOKEN_EXPIRE_SECONDS": 365 * 86400,
    "REFRESH_TOKEN_REUSE_PROTECTION": True,
    "ALLOW_LOCALHOST_LOOPBACK": True,
    "COMPLIANT_BCP_RFC9700_IMPLICIT_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PASSWORD_GRANT": True,
    "COMPLIANT_BCP_RFC9700_PKCE_METHOD": True,
    "COMPLIANT_BCP_RFC9700_ACCESS_TOKEN_TRANSPORT": True,
    "COMPLIANT_BCP_RFC9700_AUTHZ_RESPONSE_ISS": True,
    "COMPLIANT_BCP_RFC9700_TOKEN_STORAGE": True,
}
