from django.conf import settings
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _

from fivepeaks.core.broker import link
from fivepeaks.core.errors import Unavailable
from games.services import uptime


def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> JsonResponse:
    """Ready while the database takes writes. Without Redis the service is degraded, but it takes moves."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    if not uptime.can_write():
        raise Unavailable(_("The database takes no writes. Its disk may be full."))
    degraded = settings.REDIS_URL and not link.attempt(lambda redis: redis.ping())
    return JsonResponse({"status": "degraded" if degraded else "ok"})
