import subprocess

import pytest

from tools import cluster
from tools.bench import revisions

RELEASE = "1edd797"


@pytest.fixture(scope="session")
def release_1():
    """The command that runs the `manage.py` of release 1.0.0."""
    if subprocess.run(["git", "cat-file", "-e", RELEASE], cwd=cluster.ROOT, capture_output=True).returncode:
        pytest.skip("This checkout does not have release 1.0.0 in its history.")
    with revisions.unpacked(RELEASE) as tree:
        yield revisions.manage(tree)
