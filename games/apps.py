from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import account_hooks, notices

        account_hooks.connect()
        notices.register()
