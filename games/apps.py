from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.subscribers import accounts, notices, ratings, rematches

        for subscriber in (accounts, ratings, notices, rematches):
            subscriber.connect()
