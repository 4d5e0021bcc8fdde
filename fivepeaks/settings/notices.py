"""Mail and webhooks."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from fivepeaks.environment import mail, number, switch
from fivepeaks.settings.address import PUBLIC_URL
from fivepeaks.settings.storage import STANDALONE

# Account mail holds secret links, so only a service that runs alone prints it.
_mail = mail.server("FIVEPEAKS_EMAIL_URL", "consolemail://" if STANDALONE else "dummymail://")
EMAIL_BACKEND = _mail.backend
if ".console." in EMAIL_BACKEND and not STANDALONE:
    raise ImproperlyConfigured("FIVEPEAKS_EMAIL_URL: consolemail would write password reset links to logs.")
MAIL_ENABLED = ".dummy." not in EMAIL_BACKEND
EMAIL_HOST = _mail.host
EMAIL_PORT = _mail.port
EMAIL_HOST_USER = _mail.user
EMAIL_HOST_PASSWORD = _mail.password
EMAIL_USE_TLS = _mail.starttls
EMAIL_USE_SSL = _mail.implicit_tls
EMAIL_FILE_PATH = _mail.folder
EMAIL_TIMEOUT = 10
_mail_domain = (urlsplit(PUBLIC_URL).hostname or "").replace(":", "-").strip("-")
DEFAULT_FROM_EMAIL = mail.sender("FIVEPEAKS_EMAIL_FROM", f"Five Peaks <noreply@{_mail_domain}>")
TURN_MAIL_DELAY_SECONDS = number("FIVEPEAKS_TURN_MAIL_DELAY_SECONDS", 300)
WEBHOOK_ALLOW_PRIVATE = switch("FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE", False)
DELIVERY_LANES = number("FIVEPEAKS_DELIVERY_LANES", 2, minimum=1)
