from django.conf import settings
from django.db import connection
from django.http import HttpRequest, JsonResponse

from fivepeaks.core.broker import link


def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> JsonResponse:
    """Ready while the database answers. Without Redis the service is degraded, but it takes moves."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    degraded = settings.REDIS_URL and not link.attempt(lambda redis: redis.ping())
    return JsonResponse({"status": "degraded" if degraded else "ok"})
