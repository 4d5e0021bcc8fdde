"""The operations of openapi.yaml, and the least that each must be given."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import yaml

from tools.cluster import ROOT

Schema = dict[str, Any]

_DOCUMENT = yaml.safe_load((ROOT / "openapi.yaml").read_bytes())


@dataclass
class Operation:
    id: str
    method: str
    path: str
    tag: str
    #: The required ones, in the schema's order.
    parameters: list[Schema]
    #: A reference to the body's schema, if it takes one.
    body: Schema | None
    needs_body: bool
    example: Any

    @property
    def model(self) -> str:
        return self.body["$ref"].rpartition("/")[2] if self.body else ""


def _operation(path: str, method: str, described: Schema) -> Operation:
    request = described.get("requestBody", {})
    content = request.get("content", {}).get("application/json", {})
    return Operation(
        id=described["operationId"],
        method=method.upper(),
        path=path,
        tag=described["tags"][0],
        parameters=[each for each in described.get("parameters", []) if each.get("required")],
        body=content.get("schema"),
        needs_body=request.get("required", False),
        example=next((each["value"] for each in content.get("examples", {}).values()), None),
    )


OPERATIONS = [
    _operation(path, method, described)
    for path, methods in _DOCUMENT["paths"].items()
    for method, described in methods.items()
]


def resolved(schema: Schema) -> Schema:
    if "$ref" in schema:
        return resolved(_DOCUMENT["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
    return resolved(schema["allOf"][0]) if "allOf" in schema else schema


def least(schema: Schema, example: Any = None) -> Any:
    """The example without its optional members. What it doesn't give is made up."""
    schema = resolved(schema)
    if "properties" in schema:
        members, given = schema["properties"], example or {}
        return {name: least(members[name], given.get(name)) for name in schema.get("required", [])}
    if schema.get("type") == "array":
        return [least(schema["items"], item) for item in example or [None] * schema.get("minItems", 0)]
    if example is not None:
        return example
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "string":
        return str(uuid4()) if schema.get("format") == "uuid" else "x" * schema.get("minLength", 1)
    return {"boolean": False, "object": {}}.get(schema["type"], schema.get("minimum", 1))


def without_defaults(schema: Schema, value: Any) -> Any:
    """A client may spell out a default that it was not given."""
    schema = resolved(schema)
    if isinstance(value, list):
        return [without_defaults(schema["items"], item) for item in value]
    if not isinstance(value, dict) or "properties" not in schema:
        return value
    members = {name: schema["properties"].get(name, {}) for name in value}
    return {
        name: without_defaults(member, value[name])
        for name, member in members.items()
        if "default" not in member or member["default"] != value[name]
    }
