"""Where one OpenAPI description would break a client that was written, or generated, from an earlier one."""

import re

METHODS = {"get", "put", "post", "delete", "patch", "head", "options"}
UPPER_LIMITS = {"maximum", "maxLength", "maxItems", "maxProperties"}
LOWER_LIMITS = {"minimum", "minLength", "minItems", "minProperties"}
PROSE = {"description", "title", "example", "examples", "deprecated", "externalDocs"}
# Any other keyword, such as type, format, pattern or default, must stay as it is.
COMPARED = {"properties", "required", "items", "additionalProperties", "enum", "nullable"}


def breaks(old, new):
    return sorted(set(_Comparison(old, new).all()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self._seen = set()

    def all(self):
        for path, methods in self.old["paths"].items():
            for method in METHODS & methods.keys():
                where, new_methods = f"{method.upper()} {path}", self.new["paths"].get(path, {})
                if method in new_methods:
                    yield from self._operation(where, methods[method], new_methods[method])
                else:
                    yield f"{where}: removed"
        schemes = (side["components"].get("securitySchemes", {}) for side in (self.old, self.new))
        yield from _kept("securitySchemes", *schemes)

    def _operation(self, where, old, new):
        for key in ("operationId", "tags"):  # Generators name methods and classes after these.
            if old.get(key) != new.get(key):
                yield f"{where}: {key} changed"
        for way in old.get("security") or [{}]:
            if not any(_suffices(way, needed) for needed in new.get("security") or [{}]):
                yield f"{where}: access with {way or 'no token'} is no longer enough"
        yield from self._parameters(where, old.get("parameters", []), new.get("parameters", []))
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where}: the body became required"
        yield from self._content(f"{where} body", old_body, new_body, sent=True)
        yield from self._responses(where, old["responses"], new["responses"])

    def _parameters(self, where, *sides):
        old, new = ({f"{where} {each['in']} {each['name']}": each for each in side} for side in sides)
        yield from (f"{name}: removed" for name in old.keys() - new.keys())
        for name, parameter in new.items():
            if parameter.get("required") and not old.get(name, {}).get("required"):
                yield f"{name}: became required"
            if name in old:
                yield from self._schema(name, old[name]["schema"], parameter["schema"], sent=True)

    def _responses(self, where, old, new):
        yield from (
            f"{where} {status}: a new success" for status in new.keys() - old.keys() if status < "300"
        )
        for status, reply in old.items():
            here = f"{where} {status}"
            if status not in new:
                yield f"{here}: removed"
                continue
            yield from _kept(f"{here} header", reply.get("headers", {}), new[status].get("headers", {}))
            if status >= "400":
                yield from (f"{here}: code {code} removed" for code in _codes(reply) - _codes(new[status]))
            yield from self._content(here, reply, new[status], sent=False)

    def _content(self, where, old, new, sent):
        for media_type, form in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                yield from self._schema(where, form["schema"], new["content"][media_type]["schema"], sent)
            else:
                yield f"{where}: {media_type} removed"

    def _schema(self, where, old, new, sent):
        """What a client sends may only become freer, and what it gets may only become surer."""
        (old_name, old), (new_name, new) = _resolved(self.old, old), _resolved(self.new, new)
        if old_name != new_name:
            yield f"{where}: the type {old_name} became {new_name}"
        elif old_name:
            if (old_name, sent) in self._seen:
                return
            self._seen.add((old_name, sent))
            where = old_name
        narrow, wide = (old, new) if sent else (new, old)
        for key in (old.keys() | new.keys()) - PROSE - COMPARED:
            if not _within(key, narrow.get(key), wide.get(key)):
                yield f"{where}: {key} changed from {old.get(key)} to {new.get(key)}"
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{where}: nullable changed"
        if "enum" in old or "enum" in new:
            lost = "enum" not in old or not set(old["enum"]) <= set(new.get("enum", old["enum"]))
            if lost or (not sent and set(old["enum"]) != set(new.get("enum", []))):
                yield f"{where}: enum changed"
        for name in set(wide.get("required", [])) - set(narrow.get("required", [])):
            yield f"{where}.{name}: became {'required' if sent else 'optional'}"
        yield from self._parts(where, old, new, sent)

    def _parts(self, where, old, new, sent):
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._schema(f"{where}.{name}", field, new["properties"][name], sent)
            else:
                yield f"{where}.{name}: removed"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                yield from self._schema(f"{where}[]", old[key], new[key], sent)
            elif old.get(key) != new.get(key):
                yield f"{where}: {key} changed"


def _resolved(document, schema):
    """A schema's component name, if it has one, and its keywords."""
    if len(schema.get("allOf", [])) == 1:  # The way to put a description beside a reference.
        name, inner = _resolved(document, schema["allOf"][0])
        return name, inner | {key: value for key, value in schema.items() if key != "allOf"}
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return name, document["components"]["schemas"][name]
    return None, schema


def _within(key, narrow, wide):
    if key not in UPPER_LIMITS | LOWER_LIMITS:
        return narrow == wide
    if narrow is None or wide is None:
        return wide is None
    return narrow <= wide if key in UPPER_LIMITS else narrow >= wide


def _suffices(held, needed):
    return all(scheme in held and set(scopes) <= set(held[scheme]) for scheme, scopes in needed.items())


def _codes(reply):
    return set(re.findall(r"`(\w+)`", reply.get("description", "")))


def _kept(where, old, new):
    for key in old.keys() - PROSE:
        if key not in new:
            yield f"{where} {key}: removed"
        elif isinstance(old[key], dict):
            yield from _kept(f"{where} {key}", old[key], new[key])
        elif old[key] != new[key] and not where.endswith("scopes"):  # A scope's value is its description.
            yield f"{where} {key}: changed"
