"""Mail and webhooks."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from fivepeaks.environment import env, number, switch, text
from fivepeaks.settings.address import PUBLIC_URL
from fivepeaks.settings.storage import STANDALONE

# Account mail holds secret links, so only a service that runs alone prints it.
_mail_url = text("FIVEPEAKS_EMAIL_URL", "consolemail://" if STANDALONE else "dummymail://")
try:
    _mail = env.email_url_config(_mail_url)
except (ImproperlyConfigured, ValueError):
    _mail = {}
EMAIL_BACKEND = _mail.get("EMAIL_BACKEND", "")
if not EMAIL_BACKEND or (".smtp." in EMAIL_BACKEND and not _mail["EMAIL_HOST"]):
    raise ImproperlyConfigured("FIVEPEAKS_EMAIL_URL must be a URL such as smtp+tls://USER:PASSWORD@HOST:587.")
if ".console." in EMAIL_BACKEND and not STANDALONE:
    raise ImproperlyConfigured("FIVEPEAKS_EMAIL_URL: consolemail would write password reset links to logs.")
MAIL_ENABLED = ".dummy." not in EMAIL_BACKEND
EMAIL_HOST = _mail["EMAIL_HOST"] or ""
EMAIL_HOST_USER = _mail["EMAIL_HOST_USER"] or ""
EMAIL_HOST_PASSWORD = _mail["EMAIL_HOST_PASSWORD"] or ""
EMAIL_USE_TLS = bool(_mail.get("EMAIL_USE_TLS"))
EMAIL_USE_SSL = bool(_mail.get("EMAIL_USE_SSL"))
EMAIL_PORT = _mail["EMAIL_PORT"] or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_FILE_PATH = _mail["EMAIL_FILE_PATH"]
EMAIL_TIMEOUT = 10
_mail_domain = (urlsplit(PUBLIC_URL).hostname or "").replace(":", "-").strip("-")
DEFAULT_FROM_EMAIL = text("FIVEPEAKS_EMAIL_FROM", f"Five Peaks <noreply@{_mail_domain}>")
if "@" not in DEFAULT_FROM_EMAIL or not DEFAULT_FROM_EMAIL.isprintable():
    raise ImproperlyConfigured("FIVEPEAKS_EMAIL_FROM must be a sender such as Five Peaks <play@example.org>.")
TURN_MAIL_DELAY_SECONDS = number("FIVEPEAKS_TURN_MAIL_DELAY_SECONDS", 300)
WEBHOOK_ALLOW_PRIVATE = switch("FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE", False)
DELIVERY_LANES = number("FIVEPEAKS_DELIVERY_LANES", 2, minimum=1)
