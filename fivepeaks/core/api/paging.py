"""Keyset pagination: a page costs the same however deep it lies, and new rows never shift it."""

from collections.abc import Callable, Sequence
from typing import Any

from django.core import signing
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from fivepeaks.core.errors import Invalid


class PageQuery(serializers.Serializer):
    limit = serializers.IntegerField(min_value=1, max_value=100, default=50, help_text="The page's size.")
    cursor = serializers.CharField(required=False, max_length=400, help_text="Comes in `next`. Opaque.")


def page_of(item: type[serializers.Serializer]) -> type[serializers.Serializer]:
    """The schema of a page of `item`. Call it once for each item type."""
    members = {
        "results": item(many=True),
        "next": serializers.CharField(required=False, help_text="The next page's URL, if there is one."),
    }
    return type(f"{item.__name__.removesuffix('Serializer')}Page", (serializers.Serializer,), members)


def paginate(
    request: Request,
    query: dict[str, Any],
    rows: QuerySet[Any],
    order: Sequence[str],
    render: Callable[[Any], dict[str, Any]],
) -> dict[str, Any]:
    """One page of `rows`. `order` names the row's own non-null fields, and the last one is unique."""
    signer = signing.Signer(salt=f"page:{rows.model._meta.label}:{','.join(order)}")
    if "cursor" in query:
        try:
            rows = rows.filter(_after(order, signer.unsign_object(query["cursor"])))
        except signing.BadSignature:
            raise Invalid("cursor", _("This cursor did not come from this list.")) from None
    limit = query["limit"]
    found = list(rows.order_by(*order)[: limit + 1])
    page: dict[str, Any] = {"results": [render(row) for row in found[:limit]]}
    if len(found) > limit:
        position = [str(getattr(found[limit - 1], key.lstrip("-"))) for key in order]
        page["next"] = replace_query_param(
            request.build_absolute_uri(), "cursor", signer.sign_object(position)
        )
    return page


def _after(order: Sequence[str], position: Sequence[str]) -> Q:
    after, tied = Q(), Q()
    for key, value in zip(order, position, strict=True):
        name = key.lstrip("-")
        after |= tied & Q(**{f"{name}__{'lt' if key.startswith('-') else 'gt'}": value})
        tied &= Q(**{name: value})
    return after
