import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")


def make_app() -> Celery:
    made = Celery("fivepeaks", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = make_app()
# The current app is per thread; this makes every thread fall back on ours.
app.set_default()
