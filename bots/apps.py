from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        from accounts.api import export
        from bots import tasks
        from bots.levels import LEVELS
        from bots.service import analyses, analysis_api, reports
        from games.services import announcements, levels

        levels.names.update({level.id: level.name for level in LEVELS.values()})
        announcements.bot_must_move.connect(tasks.wake_bot)
        export.register("analyses", reports.exported, analysis_api.ExportedAnalysis(many=True))
        pre_delete.connect(analyses.forget, sender=settings.AUTH_USER_MODEL)
