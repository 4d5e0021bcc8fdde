from typing import Any

from django.core.management.base import BaseCommand

from fivepeaks import compilation


class Command(BaseCommand):
    help = "Print “compiled” if the engine and the bots' search run as machine code, or else “plain”."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(compilation.build())
