"""The build backend: that of setuptools, but a wheel holds the compiled modules where they can be made.

`--config-settings compile=yes` makes the build fail without them, and `compile=no` leaves them out.
An editable install is always plain, since a compiled module would hide every edit.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from setuptools import build_meta

from tools.compile import sources, workshop

Settings = Mapping[str, Any] | None

#: The series that requirements.txt pins, and so the one whose output is tested.
MYPY = "mypy>=2.5,<2.6"
CHOICES = ("auto", "yes", "no")

_TRIAL = "from setuptools import Extension, setup; setup(ext_modules=[Extension('trial', ['trial.c'])])"
_TRIAL_SOURCE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n"
_MAKE_WHEEL = "from setuptools import build_meta; build_meta.build_wheel('dist')"


def __getattr__(hook: str) -> Any:
    return getattr(build_meta, hook)


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    wanted = _choice(config_settings) != "no" and _has_compiler()
    return [*build_meta.get_requires_for_build_wheel(), *([MYPY] if wanted else [])]


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    choice = _choice(config_settings)
    if choice == "no":
        cause = "compile=no was asked for"
    elif not _has_compiler():
        cause = "there is no working C compiler with Python's headers"
    elif name := _compiled_wheel(wheel_directory):
        print("fivepeaks: this wheel holds the compiled engine and search.", file=sys.stderr)
        return name
    else:
        cause = "compiling failed, as told above"
    if choice == "yes":
        sys.exit(f"fivepeaks: compile=yes was asked for, but {cause}.")
    print(f"fivepeaks: this wheel is plain Python, and its bots are slower: {cause}.", file=sys.stderr)
    return build_meta.build_wheel(wheel_directory, dict(config_settings or {}), metadata_directory)


def _choice(settings: Settings) -> str:
    choice = (settings or {}).get("compile", "auto")
    if choice not in CHOICES:
        sys.exit(f"fivepeaks: compile must be one of {', '.join(CHOICES)}, not {choice!r}.")
    return choice


def _has_compiler() -> bool:
    """Found out in a second, which spares fetching mypy and translating everything in vain."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "trial.c").write_text(_TRIAL_SOURCE)
        trial = subprocess.run([sys.executable, "-c", _TRIAL, "build_ext"], cwd=folder, capture_output=True)
    return sys.implementation.name == "cpython" and trial.returncode == 0


def _compiled_wheel(wheel_directory: str) -> str | None:
    """Made in a copy, so that a failure leaves nothing behind for the plain wheel to pick up."""
    with workshop(sources([]), as_project=True) as scratch:
        if subprocess.call([sys.executable, "-c", _MAKE_WHEEL], cwd=scratch):
            return None
        (wheel,) = scratch.glob("dist/*.whl")
        os.makedirs(wheel_directory, exist_ok=True)
        shutil.copy(wheel, wheel_directory)
        return wheel.name
