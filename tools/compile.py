"""Compile the engine and the bots' search with mypyc, as building a wheel does.

    python tools/compile.py --into DIR   # a compiled copy of the project; the checkout stays as it is
    python tools/compile.py              # compiled modules beside their sources
    python tools/compile.py --clean      # back to plain Python

It needs the development requirements and a C compiler. Python prefers a compiled module to its source,
so compile again, or clean, after every change. pyproject.toml lists the modules.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ["fivepeaks", "games", "accounts", "bots"]
SUFFIXES = (".so", ".pyd")
# No configuration, as mypyc has no use for the Django plugin.
MYPY_OPTIONS = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify({arguments!r}, group_name="games.engine.compiled", debug_level="0")
if sys.platform != "win32":
    for extension in extensions:
        # A fused multiply-add rounds differently from Python, and a bot would choose other moves.
        extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
setup(packages={packages!r}, ext_modules=extensions)
"""


def sources(extra: list[str]) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    found = set()
    for pattern in project["tool"]["fivepeaks"]["compiled"] + extra:
        paths = [path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)]
        if not paths:
            sys.exit(f"No module matches {pattern}")
        found.update(paths)
    return sorted(found)


def compiled_files(root: Path) -> list[Path]:
    return [
        path for package in PACKAGES for suffix in SUFFIXES for path in (root / package).rglob(f"*{suffix}")
    ]


def clean(root: Path) -> None:
    for path in compiled_files(root):
        path.unlink()


def copy_folders(names: list[str], source: Path, target: Path) -> None:
    ignore = shutil.ignore_patterns("__pycache__", *(f"*{suffix}" for suffix in SUFFIXES))
    for name in names:
        shutil.copytree(source / name, target / name, ignore=ignore, dirs_exist_ok=True)


@contextmanager
def workshop(modules: list[str], as_project: bool = False) -> Iterator[Path]:
    """A scratch copy of the source, with a setup.py that compiles. With `as_project`, it can make a wheel."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        copy_folders(PACKAGES, ROOT, scratch)
        for name in ("pyproject.toml", "README.md") if as_project else ():
            shutil.copy(ROOT / name, scratch)
        setup = SETUP.format(arguments=[*MYPY_OPTIONS, *modules], packages=None if as_project else [])
        (scratch / "setup.py").write_text(setup)
        yield scratch


def build(target: Path, modules: list[str], wheel: Path | None = None) -> None:
    with workshop(modules) as scratch:
        if wheel:
            _unpack(wheel, modules, scratch)
        elif subprocess.call([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=scratch):
            sys.exit("The build failed, and nothing was changed.")
        if target != ROOT:
            copy_folders(PACKAGES, scratch, target)
            copy_folders(["tests", "tools"], ROOT, target)
            for name in ("manage.py", "pyproject.toml"):
                shutil.copy(ROOT / name, target)
        clean(target)
        for path in compiled_files(scratch):
            shutil.copy(path, target / path.relative_to(scratch))
    print(f"Compiled {len(modules)} modules in {target}")


def modules_lacking(modules: list[str], files: list[str]) -> list[str]:
    """Those that have no compiled form among these paths."""
    compiled = {f"{path.partition('.')[0]}.py" for path in files if path.endswith(SUFFIXES)}
    return [module for module in modules if module not in compiled]


def _unpack(wheel: Path, modules: list[str], scratch: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        outdated = modules_lacking(modules, names) or [
            module for module in modules if archive.read(module) != (ROOT / module).read_bytes()
        ]
        if outdated:
            sys.exit(f"{wheel} was not compiled from this {outdated[0]}, and nothing was changed.")
        archive.extractall(scratch, [name for name in names if name.endswith(SUFFIXES)])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--into", type=Path, default=ROOT, metavar="DIR", help="where the project is copied to"
    )
    parser.add_argument("--clean", action="store_true", help="remove the compiled modules")
    parser.add_argument("--wheel", type=Path, metavar="FILE", help="take them from a wheel of this source")
    parser.add_argument("modules", nargs="*", help="more modules to compile, such as games/engine/storage.py")
    args = parser.parse_args()
    if args.clean:
        clean(args.into.resolve())
    else:
        build(args.into.resolve(), sources(args.modules), args.wheel)


if __name__ == "__main__":
    main()
