"""Import-linter sees Django as one package, so it cannot keep `django.http` out of the services."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_service_handles_a_request():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    [contract] = [each for each in contracts if each["name"] == "No service of accounts knows HTTP"]
    for module in contract["source_modules"]:
        path = ROOT / module.replace(".", "/")
        for file in list(path.rglob("*.py")) or [path.with_suffix(".py")]:
            assert not re.search(r"django\.(http|shortcuts|views)\b", file.read_text("utf-8")), file
