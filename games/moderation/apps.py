from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ModerationConfig(AppConfig):
    name = "games.moderation"
    label = "moderation"

    def ready(self) -> None:
        from accounts import signals
        from accounts.api import export
        from accounts.notices import outbox
        from games.moderation import deciding, keeping, presentation, shapes
        from games.presentation import stream

        signals.guest_merging.connect(keeping.merge)
        export.register("moderation", presentation.export, shapes.ModerationExport(required=False))
        outbox.register(
            deciding.MODERATION, presentation.notice, label=_("Moderators' decisions"), optional=False
        )
        outbox.register(deciding.REPORT_CLOSED, presentation.notice, label=_("What came of your reports"))
        stream.register(deciding.MODERATION, presentation.streamed, include="moderation")
