"""Which editions exist: the bundled ones, the operator's files, and the copies that games rely on."""

import logging
from contextlib import suppress
from functools import lru_cache

import orjson
from django.conf import settings

from games import engine
from games.models import StoredEdition

logger = logging.getLogger(__name__)


def default_id() -> str:
    """What a new game gets if it names no edition."""
    return settings.DEFAULT_EDITION


def on_file() -> dict[str, engine.Edition]:
    return _from_files(_folder_signature())


@lru_cache(maxsize=64)
def of_games(edition_id: str) -> engine.Edition:
    """The edition that games of this id play under. Stored editions never change, so caching is safe."""
    return engine.parse_edition(orjson.loads(StoredEdition.objects.get(pk=edition_id).document))


def offered() -> dict[str, engine.Edition]:
    """The editions that a new game may choose. Where a file and a stored copy differ, the copy holds."""
    files = on_file()
    stored = set(StoredEdition.objects.filter(pk__in=files).values_list("pk", flat=True))
    return {key: _stored_instead_of(found) if key in stored else found for key, found in files.items()}


def find(edition_id: str) -> engine.Edition | None:
    """An edition that is on offer, or that a game has used."""
    if not edition_id.isprintable():
        return None
    if StoredEdition.objects.filter(pk=edition_id).exists():
        return of_games(edition_id)
    return on_file().get(edition_id)


def keep(edition: engine.Edition) -> engine.Edition:
    """Store a copy of an edition that a game is about to use, and return what is stored."""
    if not StoredEdition.objects.filter(pk=edition.id).exists():
        copy = StoredEdition(pk=edition.id, document=orjson.dumps(edition.data).decode())
        StoredEdition.objects.bulk_create([copy], ignore_conflicts=True)
    return of_games(edition.id)


@lru_cache(maxsize=64)  # Warns once for each reading of the file.
def _stored_instead_of(found: engine.Edition) -> engine.Edition:
    stored = of_games(found.id)
    if stored.data != found.data:
        logger.warning(
            "The file of edition %s has changed since its first game, and is ignored: give it a new id.",
            found.id,
        )
    return stored


def _folder_signature() -> tuple[tuple[str, int, int], ...]:
    signature = []
    for path in sorted(settings.EDITIONS_DIR.glob("*")):
        with suppress(OSError):  # An editor's draft may be gone by now.
            status = path.stat()
            signature.append((str(path), status.st_mtime_ns, status.st_size))
    return tuple(signature)


@lru_cache(maxsize=1)  # The folder is read again when its signature changes.
def _from_files(signature: object) -> dict[str, engine.Edition]:
    editions, faults = engine.editions_in(settings.EDITIONS_DIR)
    for name, mistakes in faults.items():
        logger.warning("The edition file %s is ignored: %s", name, "; ".join(mistakes))
    return editions | {key: engine.bundled_edition(key) for key in engine.BUNDLED_IDS}
