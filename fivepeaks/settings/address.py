"""Where the service is reached, and what it trusts on the way."""

from urllib.parse import urlsplit

from django.http.request import split_domain_port

from fivepeaks import environment
from fivepeaks.environment import number
from fivepeaks.settings.storage import STANDALONE

_configured_url = environment.public_url("FIVEPEAKS_PUBLIC_URL")
#: The base of links in mail and webhooks. Unless it is configured, `serve` sets its own address.
PUBLIC_URL = _configured_url or "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", split_domain_port(urlsplit(PUBLIC_URL).netloc)[0]]
if STANDALONE and not _configured_url:
    ALLOWED_HOSTS = ["*"]
environment.known.add("FIVEPEAKS_TOKEN")  # For `connect`, which loads no settings.
TRUSTED_PROXIES = environment.networks("FIVEPEAKS_TRUSTED_PROXIES")
WEB_THREADS = number("FIVEPEAKS_WEB_THREADS", 8, minimum=1)

SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https:")
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]  # These are asked from behind the proxy.
SECURE_HSTS_SECONDS = 365 * 86400 if SECURE_SSL_REDIRECT else 0
SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains and its preload list bind hosts that are not this service's.
    "security.W021",
    "oauth2_provider.W008",  # Native apps need http redirects to loopback, and no others are accepted.
]

CORS_ALLOW_ALL_ORIGINS = True  # Safe, because no cookie authenticates these paths.
CORS_URLS_REGEX = r"^/(api/|oauth/(token|revoke)|\.well-known/|healthz|readyz)"
CORS_ALLOW_HEADERS = [
    "accept",
    "accept-language",
    "authorization",
    "cache-control",
    "content-type",
    "idempotency-key",
    "if-none-match",
    "last-event-id",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = ["Date", "ETag", "Location", "Retry-After", "WWW-Authenticate", "X-Request-ID"]
