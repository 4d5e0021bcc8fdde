"""What is in the box, and pictures of it. The replies are the same for everyone, so anyone may cache them."""

from hashlib import blake2b

import orjson
from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import etags
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC, ApiView
from fivepeaks.core.errors import Invalid, NotFound
from games import engine
from games.api import picture
from games.api.shapes import editions as shapes
from games.models import StoredEdition, editions
from games.presentation.editions import edition
from games.presentation.kit import catalogue
from games.presentation.kit.colours import PALETTE

# Not for ever, as a release may reword or redraw. Drawings are many, and an old one misleads nobody.
_FACTS_SECONDS = 3600
_DRAWING_SECONDS = 7 * 24 * 3600
_UNCHANGED = OpenApiResponse(description="It has not changed.")


class EditionsView(ApiView):
    access = {"GET": PUBLIC}

    @operation("listEditions", "List the editions", tag="editions", responses={200: shapes.EditionList})
    def get(self, request: Request) -> Response:
        """Those that a new game may choose, the default first. Offer people the `recommended` one."""
        offered = sorted(
            editions.offered().values(), key=lambda one: (one.id != editions.default_id(), one.id)
        )
        results = [
            {"id": one.id, "name": one.name, "recommended": one.id == engine.RECOMMENDED_ID}
            for one in offered
        ]
        return Response({"results": results})


class EditionView(ApiView):
    access = {"GET": PUBLIC}

    @operation(
        "getEdition",
        "Read an edition",
        tag="editions",
        parameters=etags.HEADERS,
        responses={200: shapes.Edition, 304: _UNCHANGED},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Every component, with names and card texts."""
        found = _find(id)
        return _cacheable(request, found, orjson.dumps(edition(found)), "application/json", _FACTS_SECONDS)


class EditionFileView(ApiView):
    access = {"GET": PUBLIC}

    @operation(
        "getEditionFile",
        "Download an edition's file",
        tag="editions",
        parameters=etags.HEADERS,
        responses={
            200: OpenApiResponse(OpenApiTypes.OBJECT, "As docs/editions.md describes it."),
            304: _UNCHANGED,
        },
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """For the engine's `parse_edition` and the commands' `--edition`."""
        found = _find(id)
        return _cacheable(request, found, orjson.dumps(found.data), "application/json", _FACTS_SECONDS)


class KitView(ApiView):
    access = {"GET": PUBLIC}

    @operation(
        "getKit",
        "List an edition's drawings and colours",
        tag="editions",
        parameters=etags.HEADERS,
        responses={200: shapes.Kit, 304: _UNCHANGED},
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Icons, cards, terrains, fields and pieces, under ids that never change."""
        found = _find(id)
        folder = request.build_absolute_uri(request.path.removesuffix("/"))
        drawings = [
            {
                "id": key,
                "kind": each.kind,
                "subject": each.subject,
                "name": each.name,
                "url": f"{folder}/{key}.svg?language={translation.get_language()}",
                "width": each.size[0],
                "height": each.size[1],
            }
            for key, each in catalogue.drawings(found).items()
        ]
        colours = [{"id": key, "light": light, "dark": dark} for key, (light, dark) in PALETTE.items()]
        body = orjson.dumps({"edition": found.id, "drawings": drawings, "colours": colours})
        return _cacheable(request, found, body, "application/json", _FACTS_SECONDS)


class DrawingView(ApiView):
    access = {"GET": PUBLIC}

    @operation(
        "getDrawing",
        "Get one drawing as SVG",
        tag="editions",
        parameters=[
            OpenApiParameter("drawing", location=OpenApiParameter.PATH, description="Its id in the kit."),
            OpenApiParameter("language", description="`en` or `pl`, in place of `Accept-Language`."),
            *etags.HEADERS,
        ],
        responses={
            (200, picture.MEDIA_TYPE): OpenApiResponse(OpenApiTypes.BINARY, description="The drawing."),
            304: _UNCHANGED,
        },
    )
    def get(self, request: Request, id: str, drawing: str) -> HttpResponse:
        """It has no styles, scripts or links to other files."""
        found = _find(id)
        language = request.query_params.get("language", translation.get_language())
        if language not in (offered := dict(settings.LANGUAGES)):
            raise Invalid("language", _("Choose one of: %s.") % ", ".join(offered))
        with translation.override(language):
            drawings = catalogue.drawings(found)
            # A path arrives with any UUID in it lowered, and a peak's id may be one.
            chosen = drawings.get(drawing) or {key.lower(): each for key, each in drawings.items()}.get(
                drawing
            )
            body = chosen.svg().encode() if chosen else None
        if body is None:
            raise NotFound(_("This edition has no such drawing. Its kit lists them."))
        reply = _cacheable(request, found, body, f"{picture.MEDIA_TYPE}; charset=utf-8", _DRAWING_SECONDS)
        for header, value in {**picture.SANDBOX, "Content-Language": language}.items():
            reply[header] = value
        return reply


def _find(edition_id: str) -> engine.Edition:
    found = editions.find(edition_id)
    if found is None:
        raise NotFound(_("There is no such edition. GET /editions lists them."))
    return found


def _cacheable(
    request: Request, source: engine.Edition, body: bytes, content_type: str, seconds: int
) -> HttpResponse:
    """The tag is a hash of the body, so it follows the language, the release and the operator's file."""
    headers = {
        "ETag": f'"{blake2b(body, digest_size=12).hexdigest()}"',
        "Cache-Control": f"public, max-age={seconds}" if _is_settled(source) else "public, no-cache",
    }
    if etags.is_known(request, headers["ETag"]):
        return HttpResponse(status=304, headers=headers)
    return HttpResponse(body, content_type, headers=headers)


def _is_settled(found: engine.Edition) -> bool:
    """An operator may edit a file until a game has used it."""
    if found.id in engine.BUNDLED_IDS:
        return True
    return StoredEdition.objects.filter(pk=found.id).exists() and editions.of_games(found.id) is found
