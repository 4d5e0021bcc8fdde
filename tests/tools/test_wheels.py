"""Choosing between the two builds. tools/check_package.py makes and runs the real wheels."""

import re
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from tools import compile, wheels


@pytest.fixture
def build(monkeypatch):
    """Builds with stand-ins for the compiler and for setuptools, and gives the wheel and what was fetched."""
    plain = SimpleNamespace(build_wheel=lambda *arguments: "plain.whl", get_requires_for_build_wheel=list)
    monkeypatch.setattr(wheels, "build_meta", plain)

    def build(compiler, **settings):
        monkeypatch.setattr(wheels, "_has_compiler", lambda: compiler != "missing")
        monkeypatch.setattr(wheels, "_compiled_wheel", lambda folder: compiler == "good" and "compiled.whl")
        return wheels.build_wheel("dist", settings), wheels.get_requires_for_build_wheel(settings)

    return build


@pytest.mark.parametrize("settings", [{}, {"compile": "yes"}])
def test_a_compiler_is_used(build, settings):
    assert build("good", **settings) == ("compiled.whl", [wheels.MYPY])


@pytest.mark.parametrize(("compiler", "cause"), [("missing", "no working C"), ("bad", "compiling failed")])
def test_without_a_good_compiler_the_wheel_is_plain_and_says_why_or_the_build_fails(
    build, capsys, compiler, cause
):
    assert build(compiler)[0] == "plain.whl"
    assert re.search(f"is plain Python.*{cause}", capsys.readouterr().err)
    with pytest.raises(SystemExit, match=cause):
        build(compiler, compile="yes")


def test_a_plain_wheel_can_be_asked_for_and_needs_no_mypy(build):
    assert build("good", compile="no") == build("missing") == ("plain.whl", [])
    with pytest.raises(SystemExit, match="one of auto, yes, no, not 'off'"):
        build("good", compile="off")


def test_wheels_are_compiled_by_the_mypy_that_is_tested():
    (pinned,) = re.findall(r"^mypy==(\S+)", (compile.ROOT / "requirements.txt").read_text(), re.MULTILINE)
    assert pinned in Requirement(wheels.MYPY).specifier


def test_the_image_and_a_source_archive_get_the_build_backend():
    for name in (".dockerignore", "MANIFEST.in"):
        listed = set(re.findall(r"tools/\S+", (compile.ROOT / name).read_text()))
        assert listed == {"tools/__init__.py", "tools/compile.py", "tools/wheels.py"}


@pytest.mark.parametrize("held", [["bots/weights.py"], ["bots/weights.py", "bots/weights.abi.so"]])
def test_a_plain_wheel_or_one_of_other_source_gives_no_compiled_copy(tmp_path, held):
    with zipfile.ZipFile(tmp_path / "old.whl", "w") as wheel:
        for name in held:
            wheel.writestr(name, "")
    with pytest.raises(SystemExit, match=r"not compiled from this bots/weights\.py"):
        compile.build(tmp_path / "copy", ["bots/weights.py"], tmp_path / "old.whl")


@pytest.mark.slow
def test_a_copy_is_compiled_without_a_wheel(tmp_path):
    if not wheels._has_compiler():
        pytest.skip("There is no C compiler.")
    compile.build(tmp_path, ["bots/search/packed.py"])
    script = "import bots.search.packed as packed; print(packed.__spec__.origin, packed.covers(3, 2))"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.endswith((".so True\n", ".pyd True\n"))
