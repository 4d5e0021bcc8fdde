from django.apps import AppConfig


class FivePeaksConfig(AppConfig):
    name = "fivepeaks"

    def ready(self) -> None:
        from fivepeaks import celery  # noqa: F401 - Shared tasks must find the configured app.
