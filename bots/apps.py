from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        from bots import tasks
        from bots.levels import LEVELS
        from games import signals

        signals.bot_levels.update({level.id: level.name for level in LEVELS.values()})
        signals.bot_turn_due.connect(tasks.wake_bot)
