"""Every setting, read from the environment. With none set, the service runs alone on SQLite."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from fivepeaks import environment
from fivepeaks.environment import choice, env, number, rate, secret, switch, text

PACKAGE_DIR = Path(__file__).resolve().parent

# --- Shape: standalone, or PostgreSQL and Redis with separate workers ---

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

# --- Address and transport ---

_configured_url = environment.public_url("FIVEPEAKS_PUBLIC_URL")
#: The base of links in mail and webhooks. Unless it is configured, `serve` sets its own address.
PUBLIC_URL = _configured_url or "http://127.0.0.1:8000"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", split_domain_port(urlsplit(PUBLIC_URL).netloc)[0]]
if STANDALONE and not _configured_url:
    ALLOWED_HOSTS = ["*"]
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

# --- Limits ---

MAX_BODY_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = number("FIVEPEAKS_MAX_BODY_BYTES", 262_144, minimum=1024)
THROTTLE = switch("FIVEPEAKS_THROTTLE", True)
RATES = {
    name: rate(f"FIVEPEAKS_RATE_{name.upper()}", default)
    for name, default in {
        "requests": "12000/minute",
        "signups": "600/hour",
        "logins": "120/minute",
        "failed_logins": "15/hour",
        "failed_logins_per_name": "600/hour",
        "mail": "10/hour",
        "new_games": "1200/hour",
        "invitations": "200/hour",
        "practice_games": "120/hour",
        "hints": "30/minute",
        "exports": "10/hour",
        "webhooks": "120/hour",
    }.items()
}
MAX_STREAMS_PER_USER = number("FIVEPEAKS_MAX_STREAMS_PER_USER", 50, minimum=1)

# --- Games ---

LOBBY_DAYS = number("FIVEPEAKS_LOBBY_DAYS", 7, minimum=1)
VACATION_DAYS = number("FIVEPEAKS_VACATION_DAYS", 30)
STREAM_RETENTION_DAYS = number("FIVEPEAKS_STREAM_RETENTION_DAYS", 30, minimum=1)
HINT_SECONDS = number("FIVEPEAKS_HINT_SECONDS", 8, minimum=1)

# --- Accounts ---

AUTH_USER_MODEL = "accounts.User"
PASSWORD_LOGIN = switch("FIVEPEAKS_PASSWORD_LOGIN", True)
GUEST_DAYS = number("FIVEPEAKS_GUEST_DAYS", 90, minimum=1)
AUTHENTICATION_BACKENDS = ["accounts.login.ThrottledBackend"]
AUTH_PASSWORD_VALIDATORS = [{"NAME": "accounts.passwords.LengthValidator"}]
PASSWORD_HASHERS = ["accounts.passwords.Hasher"]

# Cookies serve only the admin and the consent page.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
CSRF_TRUSTED_ORIGINS = ["://".join(urlsplit(PUBLIC_URL)[:2])]
CSRF_FAILURE_VIEW = "accounts.pages.stale_form"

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

# --- Notices ---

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

# --- Celery ---

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = (
    {"polling_interval": 0.02}
    if STANDALONE
    else {"socket_timeout": 5, "socket_connect_timeout": 2, "socket_keepalive": True}
)
if REDIS_URL.startswith("rediss:") and "ssl_cert_reqs" not in REDIS_URL:
    # Unlike the other clients, Celery's would otherwise accept any certificate.
    CELERY_BROKER_URL += f"{'&' if '?' in REDIS_URL else '?'}ssl_cert_reqs=required"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
# Celery would otherwise connect to the database anew for every task.
CELERY_DB_REUSE_MAX = 10_000
# With a limit, the memory transport pauses between tasks.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0 if STANDALONE else 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = not STANDALONE
CELERY_TASK_DEFAULT_QUEUE = "sweeps"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    queue: {"exchange": queue, "routing_key": queue} for queue in ("sweeps", "bots", "hints", "deliveries")
}
CELERY_TASK_ROUTES = {
    "accounts.notices.tasks.deliver": {"queue": "deliveries"},
    "bots.tasks.play_turn": {"queue": "bots"},
    "bots.tasks.work_out_hint": {"queue": "hints"},
}
# Every schedule is an interval, so there is nothing to store.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": seconds, "options": {"expires": max(seconds, 5)}}
    for task, seconds in {
        "games.tasks.sweep": 1,
        "games.tasks.prune_feeds": 600,
        "accounts.notices.tasks.sweep": 2,
        "accounts.notices.tasks.prune": 600,
        "accounts.tasks.clean_up": 600,
    }.items()
}

# --- Monitoring ---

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

# --- Django ---

INSTALLED_APPS = [
    "fivepeaks",
    "accounts",
    "accounts.notices",
    "games",
    "bots",
    "fivepeaks.web",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "corsheaders",
    "oauth2_provider",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "fivepeaks.core.api.middleware.BrowserCorsMiddleware",
    "fivepeaks.core.api.middleware.ContractMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "fivepeaks.core.api.middleware.PageSessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "fivepeaks.core.api.middleware.PageAuthenticationMiddleware",
    "fivepeaks.core.api.middleware.PageMessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "fivepeaks.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("pl", "Polski")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.authentication.BearerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["fivepeaks.core.api.codec.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["fivepeaks.core.api.codec.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "fivepeaks.core.api.codec.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "fivepeaks.core.api.schema.AutoSchema",
    "EXCEPTION_HANDLER": "fivepeaks.core.api.problems.exception_handler",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Five Peaks",
    "VERSION": "1.0.0",
    "DESCRIPTION": (
        "Play the hiking board game Five Peaks against people and bots.\n\n"
        "To try it here: call `POST /api/v1/guests`, paste the token into **Authorize** (bearer), and call "
        "`POST /api/v1/games`. Whenever the game has a `prompt`, send the id of one of its actions, with "
        "the game's `version`, to `POST /api/v1/games/{id}/moves`.\n\n"
        "Replies omit a field instead of giving null. New fields, and new values of `kind` and `code`, "
        "may appear at any time. Texts follow `Accept-Language` (`en`, `pl`); ids never do."
    ),
    # In the order that a newcomer needs them. The others follow by name.
    "TAGS": [{"name": tag} for tag in ("signing-in", "games", "events", "lobby", "bots", "sandbox")],
    "OAS_VERSION": "3.0.3",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "GameStatus": ["waiting", "active", "finished", "aborted"],
        "SeatKind": ["me", "bot", "user", "open"],
        "Visibility": ["private", "public"],
    },
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "persistAuthorization": True, "validatorUrl": None},
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "APPEND_COMPONENTS": {
        "securitySchemes": {
            "bearer": {
                "type": "http",
                "scheme": "bearer",
                "description": "A token from `POST /api/v1/guests` or `/tokens`.",
            },
            "oauth": {
                "type": "oauth2",
                "description": "For third-party apps. PKCE (S256) is required.",
                "flows": {
                    "authorizationCode": {
                        "authorizationUrl": "/oauth/authorize",
                        "tokenUrl": "/oauth/token",
                        "refreshUrl": "/oauth/token",
                        "scopes": {
                            "read": "See your games and profile",
                            "play": "Create, join and play games",
                            "account": "Manage your account",
                        },
                    }
                },
            },
        }
    },
}
