"""Django's apps, middleware and languages."""

from pathlib import Path

INSTALLED_APPS = [
    "fivepeaks",
    "accounts",
    "accounts.notices",
    "games",
    "games.plans",
    "games.chat",
    "games.tournaments",
    "games.moderation",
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
    "fivepeaks.core.live.costly.CostlyMiddleware",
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
LOCALE_PATHS = [Path(__file__).resolve().parents[1] / "locale"]
