from django.apps import AppConfig


class PlansConfig(AppConfig):
    name = "games.plans"
    label = "plans"

    def ready(self) -> None:
        from accounts.api import export
        from games.api import list_fields
        from games.plans import presentation, running, shapes, subscribers
        from games.presentation import stream

        subscribers.connect()
        export.register("plans", presentation.exported, shapes.ExportedPlan(many=True))
        list_fields.register("plan_status", presentation.statuses, shapes.PLAN_STATUS)
        stream.register(running.NEWS, presentation.news, include="plans")
