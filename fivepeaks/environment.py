"""Reading the configuration from the environment, with errors that name the variable."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

_CHECKOUT = Path(__file__).resolve().parent.parent


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def number(name: str, default: int, minimum: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < minimum:
        raise ImproperlyConfigured(f"{name} must be a whole number of at least {minimum}, not “{value}”.")
    return int(value)


def switch(name: str, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ImproperlyConfigured(f"{name} must be on or off, not “{value}”.")
    return value in ("on", "true", "yes", "1")


def data_dir() -> Path:
    if configured := text("FIVEPEAKS_DATA_DIR"):
        return Path(configured).expanduser().resolve()
    if (_CHECKOUT / "manage.py").exists():
        return _CHECKOUT / ".data"
    return Path(text("XDG_DATA_HOME", "~/.local/share")).expanduser() / "fivepeaks"


def editions_dir() -> Path:
    return Path(text("FIVEPEAKS_EDITIONS_DIR", str(data_dir() / "editions"))).expanduser()


def stored_secret_key(folder: Path) -> str:
    """The key kept in `folder`, made on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Linked into place whole, so that processes that start together agree on one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(50))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"FIVEPEAKS_DATA_DIR: cannot keep data in {folder}: {error}") from None
