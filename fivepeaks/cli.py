"""The `fivepeaks` command, which is also `manage.py`."""

import os
import sys

from django.conf import settings
from django.core import management
from django.core.exceptions import ImproperlyConfigured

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
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - Django would hide a wrong setting behind "Unknown command".
    except ImproperlyConfigured as error:
        sys.exit(f"Configuration error: {error}")
    management.execute_from_command_line(sys.argv)
