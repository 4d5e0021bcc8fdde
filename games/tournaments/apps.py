from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        from accounts.api import export
        from games.tournaments import notices, presentation, subscribers
        from games.tournaments.api import shapes

        subscribers.connect()
        notices.register()
        export.register("tournaments", presentation.exported, shapes.ExportedTournament(many=True))
