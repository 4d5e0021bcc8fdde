from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "accounts.notices"
    label = "notices"

    def ready(self) -> None:
        from accounts.api import export
        from accounts.notices.api import serializers

        export.register("notices", serializers.show_export, serializers.NoticesExportSerializer())
