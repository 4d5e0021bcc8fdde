from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChatConfig(AppConfig):
    name = "games.chat"
    label = "chat"

    def ready(self) -> None:
        from accounts import signals
        from accounts.api import export
        from accounts.notices import outbox
        from games.api import list_fields
        from games.api.shapes.members import flag, number
        from games.chat import authors, presentation, selectors, services, shapes
        from games.presentation import stream
        from games.services import announcements

        announcements.title_chosen.connect(services.check_not_silenced)
        signals.account_closing.connect(authors.erase)
        signals.guest_merging.connect(authors.merge)
        signals.user_blocked.connect(authors.refresh_for_blocker)
        signals.user_unblocked.connect(authors.refresh_for_blocker)
        export.register("chat", presentation.export, shapes.ChatExport(required=False))
        outbox.register(
            services.MESSAGE,
            presentation.notice,
            label=_("Messages at the table"),
            default=(),
            mail_waits=True,
        )
        stream.register(services.MESSAGE, presentation.streamed, include="messages")
        stream.register(services.CHANGED, lambda user_id, facts: {}, include="messages")
        stream.register(
            services.SEEN,
            lambda user_id, facts: presentation.progress(facts["game"], user_id),
            include="seen",
        )
        list_fields.register(
            "unread_messages",
            selectors.unread_counts,
            number("Messages that you have not seen.", optional=True),
        )
        list_fields.register(
            "chat_muted", selectors.muted_tables, flag("True if you have muted the table.", optional=True)
        )
