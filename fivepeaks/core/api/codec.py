"""JSON in and out of DRF."""

import codecs
from collections.abc import Iterable, Mapping
from typing import IO, Any

import orjson
from django.utils.translation import gettext as _
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.serializers import Field, Serializer

from fivepeaks.core.encoding import encode
from fivepeaks.core.errors import Invalid

MAX_DEPTH = 16


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        """Generated clients write null for what is left out, be it the body or an optional member."""
        text = stream.read().removeprefix(codecs.BOM_UTF8)
        if text.strip() in (b"", b"null"):
            return {}
        try:
            data = orjson.loads(text)
        except orjson.JSONDecodeError as error:
            raise Invalid("body", _("This is not valid JSON: %s.") % error) from None
        if not isinstance(data, dict):
            raise Invalid("body", _("Send a JSON object."))
        _check_depth(data)
        if b"null" in text and (form := _declared_form(parser_context or {})):
            _drop_optional_nulls(data, form())
        return data


def _declared_form(context: Mapping[str, Any]) -> type[Serializer] | None:
    """What `schema.operation` says that the handler takes."""
    if "view" not in context:
        return None
    handler = getattr(context["view"], context["request"].method.lower(), None)
    return getattr(handler, "request_form", None)


def _drop_optional_nulls(data: Any, field: Field | None) -> None:
    """It follows the form, so that a free-form object stays as it was sent."""
    if isinstance(data, list):
        for item in data:
            _drop_optional_nulls(item, getattr(field, "child", None))
    elif isinstance(data, dict) and isinstance(field, Serializer):
        for name in data.keys() & field.fields.keys():
            member = field.fields[name]
            if data[name] is None and not member.required and not member.allow_null:
                del data[name]
            else:
                _drop_optional_nulls(data[name], member)


def _check_depth(data: Any) -> None:
    level = [data]
    for _depth in range(MAX_DEPTH):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        level = [child for child in children if isinstance(child, dict | list)]
        if not level:
            return
    raise Invalid("body", _("It is nested more than %d levels deep.") % MAX_DEPTH)


class AlwaysJson(BaseContentNegotiation):
    """Ignores Content-Type and Accept, so that a plain `curl -d` works. No cookie authenticates the API."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
