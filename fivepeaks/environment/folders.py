"""The data folder, the editions folder and the key that is kept on disk."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from fivepeaks.environment.values import MIN_SECRET_LENGTH, bare, literal, remark, remark_on_wrapped_secret

_CHECKOUT = Path(__file__).resolve().parents[2]


def data_dir() -> Path:
    if configured := _folder("FIVEPEAKS_DATA_DIR"):
        return configured.resolve()
    if (_CHECKOUT / "manage.py").exists():
        return _CHECKOUT / ".data"
    return (_folder("XDG_DATA_HOME") or Path("~/.local/share").expanduser()) / "fivepeaks"


def editions_dir() -> Path:
    configured = _folder("FIVEPEAKS_EDITIONS_DIR")
    if configured and not os.path.isdir(configured):
        remark(f"FIVEPEAKS_EDITIONS_DIR: there is no folder {configured}, so no edition is read from it.")
    return configured or data_dir() / "editions"


def _folder(name: str) -> Path | None:
    """The folder that a shell would have made of the value, unless one exists under the literal name."""
    written = literal(name)
    # Windows leaves a lone quote at the end of "C:\data\".
    meant = os.path.expandvars(bare(written).strip('"'))
    if meant != written and os.path.isdir(os.path.expanduser(written)):
        remark(
            f"{name} has quotes, a variable or an invisible character in it. A folder of that very name "
            f"exists, and is used: {written!r}. To mend it, stop the service and move that to {meant!r}."
        )
        meant = written
    try:
        return Path(meant).expanduser() if meant else None
    except RuntimeError:
        raise ImproperlyConfigured(f"{name}: the home folder in “{meant}” is not known.") from None


def stored_secret_key(folder: Path) -> str:
    """The key kept in `folder`, made on first use."""
    path = folder / "secret_key"
    try:
        if not path.exists():
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                _create(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except UnicodeError:
        raise ImproperlyConfigured(f"{path} is not plain text. Save it as UTF-8, with no BOM.") from None
    except OSError as error:
        raise ImproperlyConfigured(f"FIVEPEAKS_DATA_DIR: cannot keep data in {folder}: {error}") from None
    if len(key) < MIN_SECRET_LENGTH:
        raise ImproperlyConfigured(f"{path} is damaged. Restore it, or delete it to get a new key.")
    remark_on_wrapped_secret(str(path), key)
    return key


def _create(path: Path, content: str) -> None:
    # Linked into place whole, so that processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(OSError):
            os.link(draft.name, path)
            return
    # FAT and some shared folders have no links.
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
