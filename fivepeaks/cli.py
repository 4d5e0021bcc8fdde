"""The `fivepeaks` command, which is also `manage.py`."""

import sys

from django.conf import settings
from django.core import management

from fivepeaks import environment

# These need no database, so they skip the service's settings: they start fast and write no files.
OFFLINE_COMMANDS = {
    "arena": "bots",
    "check_edition": "bots",
    "connect": "bots",
    "replay": "games",
    "simulate": "games",
    "think": "bots",
    "train": "bots",
    "tune": "bots",
}
#: These print a file's content.
DATA_COMMANDS = {"dumpdata", "spectacular"}


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    environment.tolerate_any_console(is_data=name in DATA_COMMANDS)
    if name in OFFLINE_COMMANDS:
        with environment.plain_refusal():
            settings.configure(EDITIONS_DIR=environment.editions_dir(), USE_I18N=False)
        management.load_command_class(OFFLINE_COMMANDS[name], name).run_from_argv(sys.argv)
        return
    environment.load_settings()
    management.execute_from_command_line(sys.argv)
