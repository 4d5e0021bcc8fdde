"""Metrics and logs."""

from fivepeaks.environment import choice, secret, switch
from fivepeaks.settings.storage import STANDALONE

METRICS_TOKEN = secret("FIVEPEAKS_METRICS_TOKEN")
LOG_FORMAT = choice("FIVEPEAKS_LOG_FORMAT", "text" if STANDALONE else "json", ["json", "text"])
LOG_REQUESTS = switch("FIVEPEAKS_LOG_REQUESTS", not STANDALONE)
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "fivepeaks.core.monitoring.logs.Formatter", "form": LOG_FORMAT}},
    "filters": {"calm": {"()": "fivepeaks.core.monitoring.logs.Calm"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["calm"]}},
    # Below warnings, some libraries print tokens.
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        **{package: {"level": "INFO"} for package in ("fivepeaks", "games", "accounts", "bots")},
        "django": {"handlers": [], "level": "ERROR"},
        "kombu": {"level": "ERROR"},
        "uvicorn": {"level": "ERROR" if STANDALONE else "INFO"},
        "uvicorn.access": {"propagate": False},  # It would log paths, some of which are secret.
    },
}
