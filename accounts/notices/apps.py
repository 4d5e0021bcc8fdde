from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "accounts.notices"
    label = "notices"

    def ready(self) -> None:
        from accounts import export
        from accounts.notices import serializers

        export.register("notices", serializers.show_export, serializers.NoticesExportSerializer())
