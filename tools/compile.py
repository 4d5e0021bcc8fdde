"""Optional: compile the engine and the bots' search with mypyc.

    python tools/compile.py --into DIR   # a compiled copy of the project; the checkout stays as it is
    python tools/compile.py              # compiled modules beside their sources
    python tools/compile.py --clean      # back to plain Python

It needs the development requirements and a C compiler. Python prefers a compiled module to its source,
so compile again, or clean, after every change.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ["fivepeaks", "games", "accounts", "bots"]
# Only what runs in the search's inner loop. Reading files and building JSON gain little.
ENGINE = ["things", "cards", "editions/edition", "pieces/board", "pieces/hiker", "state", "rules/[!_]*"]
BOTS = ["weights", "search/[!_]*"]
BUILD = """
from mypyc.build import mypycify
from setuptools import setup
setup(name="compiled", packages=[], ext_modules=mypycify({modules!r}, group_name="games.engine.compiled"))
"""


def sources(extra: list[str]) -> list[str]:
    patterns = [f"games/engine/{name}.py" for name in ENGINE] + [f"bots/{name}.py" for name in BOTS] + extra
    found = set()
    for pattern in patterns:
        paths = [path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)]
        if not paths:
            sys.exit(f"No module matches {pattern}")
        found.update(paths)
    return sorted(found)


def compiled_files(root: Path) -> list[Path]:
    return [
        path
        for package in PACKAGES
        for suffix in ("so", "pyd")
        for path in (root / package).rglob(f"*.{suffix}")
    ]


def clean(root: Path) -> None:
    for path in compiled_files(root):
        path.unlink()


def copy_folders(names: list[str], source: Path, target: Path) -> None:
    ignore = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    for name in names:
        shutil.copytree(source / name, target / name, ignore=ignore, dirs_exist_ok=True)


def build(target: Path, modules: list[str]) -> None:
    # In a scratch folder, mypyc does not read pyproject.toml, whose Django plugin it has no use for.
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        copy_folders(PACKAGES, ROOT, scratch)
        (scratch / "setup.py").write_text(BUILD.format(modules=["--follow-imports=silent", *modules]))
        if subprocess.run(
            [sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=scratch
        ).returncode:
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


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--into", type=Path, default=ROOT, metavar="DIR", help="where the project is copied to"
    )
    parser.add_argument("--clean", action="store_true", help="remove the compiled modules")
    parser.add_argument("modules", nargs="*", help="more modules to compile, such as games/engine/storage.py")
    args = parser.parse_args()
    if args.clean:
        clean(args.into.resolve())
    else:
        build(args.into.resolve(), sources(args.modules))


if __name__ == "__main__":
    main()
