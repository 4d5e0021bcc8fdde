"""Public names beyond those of `tests.compat.names`, as lines that later releases must keep."""

from django.core import management

from accounts.notices import kinds
from bots import thinking
from games.plans import reasons
from games.presentation import stream
from games.tournaments import spreadsheet
from tests.compat.names import PACKAGES, _callable


def further_names():
    return sorted({*_required_arguments(), *_words(), *_bots()})


def _required_arguments():
    for name, package in management.get_commands().items():
        if package.startswith(PACKAGES):
            parser = management.load_command_class(package, name).create_parser("", name)
            required = (each.option_strings or [each.dest] for each in parser._actions if each.required)
            yield f"command {name} needs ({', '.join(spellings[0] for spellings in required)})"


def _words():
    yield from (f"notice {kind}" for kind in kinds.registered)
    yield from (f"stream event {kind} with include={news.include}" for kind, news in stream.news.items())
    yield from (f"plan reason {reason}" for reason in reasons.TEXTS)
    yield from (f"standings column {place} {name}" for place, name in enumerate(spreadsheet.COLUMNS, 1))


def _bots():
    for function in (thinking.plan_turn, thinking.suggest):
        yield from _callable(f"bots {function.__name__}", function)
