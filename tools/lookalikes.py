"""Writes accounts/models/lookalikes.py: the part of Unicode's confusables (UTS 39) that names can hold.

    python -m tools.lookalikes

It reads them from the system's ICU library, which the service itself does not need.
"""

import ctypes
import ctypes.util
import os
import sys
import unicodedata
from collections.abc import Callable

import django

from tools.cluster import ROOT

TARGET = ROOT / "accounts/models/lookalikes.py"
HEAD = '''"""What each character of a name looks like, where that is another (UTS 39).

Written by `python -m tools.lookalikes` from ICU {version}. The data is © Unicode, Inc., under the Unicode
License: https://www.unicode.org/license.txt
"""

PROTOTYPES = {{
'''


def icu_skeleton() -> tuple[Callable[[str], str], str]:
    """ICU's own function, and its version."""
    library = ctypes.util.find_library("icui18n") or sys.exit("ICU (libicui18n) is not installed.")
    icu, version, status = ctypes.CDLL(library), library.rpartition(".")[2], ctypes.c_int()
    open_checker, get_skeleton = icu[f"uspoof_open_{version}"], icu[f"uspoof_getSkeletonUTF8_{version}"]
    open_checker.restype = ctypes.c_void_p
    checker = ctypes.c_void_p(open_checker(ctypes.byref(status)))

    def skeleton(text: str) -> str:
        room = ctypes.create_string_buffer(100 * len(text))
        get_skeleton(checker, 0, text.encode(), -1, room, len(room), ctypes.byref(status))
        if status.value > 0:
            sys.exit(f"ICU failed with the code {status.value}.")
        return room.value.decode()

    return skeleton, version


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
    django.setup()
    from accounts.models import names

    skeleton, version = icu_skeleton()
    allowed = unicodedata.normalize("NFD", f"{names.LETTERS}{names.ACCENTS}0123456789_.-")
    characters = {*allowed, *unicodedata.normalize("NFD", skeleton(allowed).casefold())}
    rows = [
        f'    0x{ord(each):04X}: "{ascii(skeleton(each))[1:-1]}",  # {unicodedata.name(each).lower()}\n'
        for each in sorted(characters)
        if skeleton(each) != each
    ]
    TARGET.write_text(HEAD.format(version=version) + "".join(rows) + "}\n", "utf-8")


if __name__ == "__main__":
    main()
