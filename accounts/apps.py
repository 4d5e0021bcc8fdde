from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.api import sections
        from accounts.services import saving

        saving.connect()
        sections.register()
