"""Each language's driver: a program that makes calls through the client that the guide's commands generated.

It reads a call from each line: `operation`, `tag`, `token`, `parameters` and perhaps `model` and `body`. It
answers with a line: the reply's status if the client could read the reply, or else the error.
"""

import json
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from tools.check_clients.operations import OPERATIONS, Operation, Schema, resolved
from tools.check_clients.workshop import GO_LIBRARIES, JAKARTA_ANNOTATIONS, Workshop

DRIVERS = Path(__file__).parent / "drivers"


@dataclass
class Language:
    programs: list[str]
    #: Builds the driver, and gives the command that starts it.
    driver: Callable[[Workshop], list[str]] | None = None
    #: Of the source files, where there is no driver.
    suffix: str = ""
    #: Debian's packages of libraries, with a path that each installs.
    libraries: dict[str, Path] = field(default_factory=dict)


def _python(shop: Workshop) -> list[str]:
    shutil.copy(DRIVERS / "driver.py", shop.folder)
    return ["python", "driver.py"]


def _go(shop: Workshop) -> list[str]:
    shutil.copy(DRIVERS / "driver.go", shop.folder / "go")
    shop.run("bash", "-c", "cd go && go build -o driver driver.go")
    return ["go/driver"]


def _java(shop: Workshop) -> list[str]:
    classes = f"java/classes{os.pathsep}{shop.environment['CLASSPATH']}"
    shop.run("javac", "-cp", classes, "-d", "java/classes", DRIVERS / "Driver.java")
    return ["java", "-cp", classes, "Driver"]


def _typescript(shop: Workshop) -> list[str]:
    """Its types are gone when it runs, so each call is written out for the compiler to judge."""
    table = "".join(f"  {each.id}: (api, call) => {_typed_call(each)},\n" for each in OPERATIONS)
    (shop.folder / "driver.ts").write_text((DRIVERS / "driver.ts").read_text().replace("  // CALLS\n", table))
    (shop.folder / "driver.json").write_text(
        json.dumps({"extends": "./tsconfig.json", "files": ["driver.ts"]})
    )
    shop.run("npx", "--no", "--", "tsc", "--project", "driver.json")
    return ["node", "driver.js"]


def _typed_call(operation: Operation) -> str:
    places: dict[str, list[str]] = {}
    for index, each in enumerate(operation.parameters):
        places.setdefault(each["in"], []).append(f'"{each["name"]}": call.parameters[{index}].value')
    params = ", ".join(f"{place}: {{ {', '.join(members)} }}" for place, members in places.items())
    options = f'params: {{ {params} }}, parseAs: "text"'

    def call(options: str) -> str:
        return f'api.{operation.method}("{operation.path}", {{ {options} }})'

    if not operation.body:
        return call(options)
    with_body = call(f"{options}, body: {_required_members(operation.body, 'call.body')}")
    return with_body if operation.needs_body else f"call.body ? {with_body} : {call(options)}"


def _required_members(schema: Schema, source: str) -> str:
    schema = resolved(schema)
    if schema.get("type") == "array":
        return f"({source} as any[]).map((item) => ({_required_members(schema['items'], 'item')}))"
    if "properties" not in schema:
        return source
    members = (
        f"{name}: {_required_members(schema['properties'][name], f'{source}.{name}')}"
        for name in schema.get("required", [])
    )
    return f"{{ {', '.join(members)} }}"


LANGUAGES = {
    "python": Language([], _python),
    "typescript": Language(["node", "npm"], _typescript),
    "go": Language(
        ["java", "go"],
        _go,
        libraries={"golang-golang-x-oauth2-dev": GO_LIBRARIES / "src/golang.org/x/oauth2"},
    ),
    "java": Language(
        ["java", "javac"], _java, libraries={"libjakarta-annotation-api-java": JAKARTA_ANNOTATIONS}
    ),
    "kotlin": Language(["java"], suffix=".kt"),
    "swift": Language(["java"], suffix=".swift"),
    "dart": Language(["java"], suffix=".dart"),
}
