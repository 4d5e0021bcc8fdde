"""The service's shape: standalone, or PostgreSQL and Redis with separate workers."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from fivepeaks import environment
from fivepeaks.environment import number, secret, text

DATABASE_URL = text("DATABASE_URL")
REDIS_URL = environment.redis_url("REDIS_URL")
STANDALONE = not DATABASE_URL and not REDIS_URL
DATA_DIR = environment.data_dir()
EDITIONS_DIR = environment.editions_dir()
SECRET_KEY = secret("FIVEPEAKS_SECRET_KEY")
DEBUG = False

if STANDALONE:
    SECRET_KEY = SECRET_KEY or environment.stored_secret_key(DATA_DIR)
    DATABASES: dict[str, dict[str, Any]] = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "fivepeaks.sqlite3",
            "OPTIONS": {
                # A deferred transaction fails at once when it meets another writer; this one waits.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
else:
    for name, value in [
        ("DATABASE_URL", DATABASE_URL),
        ("REDIS_URL", REDIS_URL),
        ("FIVEPEAKS_SECRET_KEY", SECRET_KEY),
    ]:
        if not value:
            raise ImproperlyConfigured(
                f"{name} is missing. Set all of DATABASE_URL, REDIS_URL and FIVEPEAKS_SECRET_KEY, "
                "or neither of the first two."
            )
    DATABASES = {"default": environment.postgres("DATABASE_URL")}
# Requests run on a fixed set of threads, each of which keeps its connection.
DATABASES["default"]["CONN_MAX_AGE"] = None
DATABASE_TIMEOUT_SECONDS = number("FIVEPEAKS_DATABASE_TIMEOUT_SECONDS", 5, minimum=1)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": "fivepeaks",
        "OPTIONS": {"socket_timeout": 0.25, "socket_connect_timeout": 0.25},  # type: ignore[dict-item]
    }

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {"polling_interval": 0.02}
    if STANDALONE
    else {"socket_timeout": 5, "socket_connect_timeout": 2, "socket_keepalive": True}
)
if REDIS_URL.startswith("rediss:") and "ssl_cert_reqs" not in REDIS_URL:
    # Unlike the other clients, Celery's would otherwise accept any certificate.
    CELERY_BROKER_URL += f"{'&' if '?' in REDIS_URL else '?'}ssl_cert_reqs=required"
