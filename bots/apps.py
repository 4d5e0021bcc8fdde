from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        from bots import tasks
        from bots.levels import LEVELS
        from games.services import announcements, levels

        levels.names.update({level.id: level.name for level in LEVELS.values()})
        announcements.bot_must_move.connect(tasks.wake_bot)
