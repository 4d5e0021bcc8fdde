"""The `fivepeaks` command, which is also `manage.py`."""

import sys

from django.conf import settings
from django.core import management

from fivepeaks import environment

# These use the engine alone, so they skip the service's settings: they start fast and write no files.
OFFLINE_COMMANDS = {
    "arena": "bots",
    "check_edition": "bots",
    "replay": "games",
    "simulate": "games",
    "think": "bots",
    "tune": "bots",
}


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name in OFFLINE_COMMANDS:
        settings.configure(EDITIONS_DIR=environment.editions_dir(), USE_I18N=False)
        management.load_command_class(OFFLINE_COMMANDS[name], name).run_from_argv(sys.argv)
        return
    environment.load_settings()
    management.execute_from_command_line(sys.argv)
