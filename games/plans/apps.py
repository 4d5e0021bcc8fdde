from django.apps import AppConfig


class PlansConfig(AppConfig):
    name = "games.plans"
    label = "plans"
