"""An in-process API client that holds every reply against the OpenAPI schema."""

import json
import re
from functools import cache
from urllib.parse import urlsplit

import jsonschema
from django.test import Client
from drf_spectacular.generators import SchemaGenerator

from accounts import services, tokens
from accounts.models import User

PREFIX = "/api/v1"


@cache
def schema():
    return json.loads(json.dumps(SchemaGenerator().get_schema(public=True), default=str))


def operations():
    """Every (method, path template, description) of the API."""
    return [
        (method.upper(), path, described)
        for path, methods in schema()["paths"].items()
        for method, described in methods.items()
    ]


def _closed(node):
    """The schema with references resolved, where a field that it doesn't declare is an error."""
    if isinstance(node, list):
        return [_closed(item) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _closed(schema()["components"]["schemas"][node["$ref"].rpartition("/")[2]])
    closed = {key: _closed(value) for key, value in node.items()}
    return {"additionalProperties": False, **closed} if "properties" in node else closed


@cache
def _validator(method, template, status, media_type):
    declared = schema()["paths"][template][method.lower()]["responses"][str(status)]
    return jsonschema.Draft4Validator(_closed(declared["content"][media_type]["schema"]))


@cache
def _templates():
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path) + "/?"), path) for path in schema()["paths"]]


def check_reply(method, path, reply):
    template = next((name for pattern, name in _templates() if pattern.fullmatch(path)), None)
    described = schema()["paths"].get(template, {}).get(method.lower())
    if described is None:
        return
    declared = described["responses"].get(str(reply.status_code))
    assert declared, f"{method} {template} does not declare {reply.status_code}: {reply.content[:300]}"
    media_type = reply.get("Content-Type", "").partition(";")[0]
    if reply.content and media_type.endswith(("/json", "+json")):
        _validator(method, template, reply.status_code, media_type).validate(reply.json())
    if reply.status_code >= 400:
        assert f"`{reply.json()['code']}`" in declared["description"], reply.content


class Caller:
    """Calls the API as a user, or anonymously. Keyword arguments of `post` and `put` are the JSON body."""

    def __init__(self, user=None, scopes=tokens.ALL, **headers):
        self.user = user
        self.token = tokens.issue(user, scopes=scopes) if user else None
        self.headers = {**headers, **({"Authorization": f"Bearer {self.token}"} if user else {})}
        self.client = Client()
        self.checks_replies = True

    @classmethod
    def guest(cls):
        return cls(services.create_guest())

    @classmethod
    def named(cls, username):
        return cls(
            User.objects.named(username) or services.register(username=username, password="up and up!")
        )

    def request(self, method, url, body=None, headers=None):
        if url.startswith("/") and not url.startswith(PREFIX):
            url = PREFIX + url
        raw = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        reply = self.client.generic(
            method, url, raw, "application/json", headers={**self.headers, **(headers or {})}
        )
        if self.checks_replies:
            check_reply(method, urlsplit(url).path, reply)
        return reply

    def get(self, url, headers=None):
        return self.request("GET", url, headers=headers)

    def post(self, url, /, **body):
        return self.request("POST", url, body or None)

    def put(self, url, /, **body):
        return self.request("PUT", url, body or None)

    def delete(self, url):
        return self.request("DELETE", url)


def ok(reply):
    """The body of a reply that must have succeeded."""
    assert reply.status_code < 300, reply.content
    return reply.json() if reply.content else None


def refusal(reply):
    """A problem's status and code."""
    assert reply["Content-Type"] == "application/problem+json", reply.content
    return reply.status_code, reply.json()["code"]
