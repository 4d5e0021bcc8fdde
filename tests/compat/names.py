"""All that a release makes public outside its OpenAPI description, as lines that later ones must keep."""

import hashlib
import inspect
import json

from django.conf import settings
from django.core import management
from django.urls import URLPattern, get_resolver

from bots.levels import LEVELS
from fivepeaks import environment
from fivepeaks.celery import app
from games import engine
from tools.cluster import ROOT

PACKAGES = ("fivepeaks", "games", "accounts", "bots")


def public_names():
    return sorted({*_commands(), *_service(), *_pages(get_resolver(), "/"), *_engine(), *_files()})


def _commands():
    common = set(management.BaseCommand().create_parser("", "")._option_string_actions)
    for name, package in management.get_commands().items():
        if package.startswith(PACKAGES) and name != "migrate":
            yield f"command {name}"
            parser = management.load_command_class(package, name).create_parser("", name)
            yield from (f"command {name} {flag}" for flag in parser._option_string_actions.keys() - common)


def _service():
    yield from (f"setting {name}" for name in environment.known if name.startswith("FIVEPEAKS_"))
    yield from (f"queue {name}" for name in settings.CELERY_TASK_QUEUES)
    yield from (f"bot level {name}" for name in LEVELS)
    # During an upgrade, tasks from the old release reach workers of the new.
    app.autodiscover_tasks(force=True)
    for name, task in app.tasks.items():
        if name.startswith(PACKAGES):
            yield from _callable(f"task {name}", task.run)


def _pages(resolver, prefix):
    for entry in resolver.url_patterns:
        path = prefix + str(entry.pattern).removeprefix("^").removesuffix("/?$")
        if not path.startswith(("/api/v1/", "/admin/", "/web/")):
            yield from [f"page {path}"] if isinstance(entry, URLPattern) else _pages(entry, path)


def _engine():
    for name in engine.__all__:
        value = getattr(engine, name)
        yield from _callable(f"engine {name}", value)
        if inspect.isclass(value):
            for member, inner in vars(value).items():
                if not member.startswith("_") and (inspect.isfunction(inner) or isinstance(inner, property)):
                    yield from _callable(f"engine {name}.{member}", inner)


def _callable(name, value):
    yield name
    if inspect.isroutine(value):
        parameters = inspect.signature(value).parameters.values()
        yield f"{name} needs ({', '.join(each.name for each in parameters if each.default is each.empty)})"
        yield from (f"{name} takes {each.name}" for each in parameters if each.default is not each.empty)


def _files():
    """A released migration or edition never changes: a change is a new one."""
    for package in PACKAGES:
        for path in (ROOT / package).glob("**/migrations/[0-9]*.py"):
            yield f"migration {path.relative_to(ROOT).as_posix()} {_digest(path.read_text('utf-8'))}"
    for path in (ROOT / "games/engine/editions").glob("*.json"):
        yield f"edition {path.stem} {_digest(json.dumps(json.loads(path.read_bytes())))}"


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]
