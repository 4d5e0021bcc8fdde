"""The service's shape: standalone, or PostgreSQL and Redis with separate workers."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from fivepeaks import environment
from fivepeaks.environment import number, secret, text
from fivepeaks.environment.values import bare

DATABASE_URL = text("DATABASE_URL")
REDIS_URL = text("REDIS_URL")
STANDALONE = not DATABASE_URL and not REDIS_URL
DATA_DIR = environment.data_dir()
EDITIONS_DIR = environment.editions_dir()
DEFAULT_EDITION = text("FIVEPEAKS_DEFAULT_EDITION", "bieszczady-1")
SECRET_KEY = secret("FIVEPEAKS_SECRET_KEY")
DEBUG = False
#: How long a request waits for Redis.
REDIS_TIMEOUT_SECONDS = 0.25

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
                # Without fullfsync, macOS leaves a commit in the drive's cache.
                "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    }
    CACHES: dict[str, dict[str, Any]] = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
    }
    CELERY_BROKER_URL = "memory://"
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"polling_interval": 0.02}
else:
    from fivepeaks.environment import postgres, redis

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
    DATABASES = {"default": postgres.database("DATABASE_URL")}
    _redis = redis.server("REDIS_URL")
    REDIS_URL = _redis.url
    REDIS_TIMEOUT_SECONDS = _redis.timeout or REDIS_TIMEOUT_SECONDS
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": [REDIS_URL],
            "KEY_PREFIX": "fivepeaks",
            "OPTIONS": dict.fromkeys(["socket_timeout", "socket_connect_timeout"], REDIS_TIMEOUT_SECONDS),
        }
    }
    CELERY_BROKER_URL = _redis.broker_url
    CELERY_BROKER_USE_SSL = _redis.tls_options or False
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_timeout": max(5, REDIS_TIMEOUT_SECONDS),
        "socket_connect_timeout": max(2, REDIS_TIMEOUT_SECONDS),
        "socket_keepalive": True,
        # A lost task is sent again by a sweep. Restoring them, as a connection breaks, can crash a worker.
        "ack_emulation": False,
    }
# What was signed before an editor or a shell wrapped the key stays good.
SECRET_KEY_FALLBACKS = [bare(SECRET_KEY)] if bare(SECRET_KEY) != SECRET_KEY else []
# Requests run on a fixed set of threads, each of which keeps its connection.
DATABASES["default"]["CONN_MAX_AGE"] = None
DATABASE_TIMEOUT_SECONDS = number("FIVEPEAKS_DATABASE_TIMEOUT_SECONDS", 5, minimum=1)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
