"""The game as a picture."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request

from fivepeaks.core.api import etags
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import Invalid
from games.api import forms
from games.api.replies import tag_of
from games.presentation import games, picture
from games.services import selectors

MEDIA_TYPE = "image/svg+xml"
# A browser that opens a picture by itself treats it as a page of this site.
SANDBOX = {"Content-Security-Policy": "default-src 'none'; sandbox"}


class PictureView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getBoardPicture",
        "Draw a game as SVG",
        tag="games",
        parameters=[forms.GameQuery, *etags.HEADERS],
        responses={
            (200, MEDIA_TYPE): OpenApiResponse(OpenApiTypes.BINARY, description="The picture."),
            304: OpenApiResponse(description="The game has not changed."),
        },
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The map, the players, the market and the panoramas. It shows no hand, so it is safe to share."""
        query = self.query(forms.GameQuery)
        game, seats = selectors.visible_game(id, self.caller, query.get("invite", ""))
        if query.get("at", 0) > game.version:
            raise Invalid("at", _("The game is only at version %d.") % game.version)
        game_tag = tag_of(game, seats, None).strip('"')
        headers = {"ETag": f'"{game_tag}-svg{query.get("at", "")}"', **SANDBOX}
        if etags.is_known(request, headers["ETag"]):
            return HttpResponse(status=304, headers=headers)
        shown = (
            games.earlier(game, seats, None, query["at"]) if "at" in query else games.full(game, seats, None)
        )
        return HttpResponse(picture.draw(shown), f"{MEDIA_TYPE}; charset=utf-8", headers=headers)
