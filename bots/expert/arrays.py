"""Files of named arrays, in numpy's .npz format and without pickles."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_BYTES = 64 * 1024 * 1024  # of a file's arrays


def write_arrays(path: Path, arrays: dict[str, NDArray[Any]]) -> None:
    """A crash leaves the earlier file whole."""
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def read_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """A ValueError names what is wrong with the file."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"they are over {MAX_BYTES // 2**20} MB")
        with np.load(path, allow_pickle=False) as data:
            return {name: np.asarray(data[name]) for name in data.files}
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror or error}") from error
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, MemoryError, RuntimeError) as error:
        raise ValueError(f"{path}: is no .npz file of arrays ({error})") from error
