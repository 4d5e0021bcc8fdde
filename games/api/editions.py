from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC, ApiView
from fivepeaks.core.errors import (
    NotFound,
)
from games.api.shapes import editions as shapes
from games.models import editions
from games.presentation.editions import edition


class EditionsView(ApiView):
    access = {"GET": PUBLIC}

    @operation("listEditions", "List the editions", tag="editions", responses={200: shapes.EditionList})
    def get(self, request: Request) -> Response:
        """Those that a new game may choose, the default first."""
        offered = sorted(editions.offered().values(), key=lambda one: (one.id != editions.DEFAULT_ID, one.id))
        return Response({"results": [{"id": one.id, "name": one.name} for one in offered]})


class EditionView(ApiView):
    access = {"GET": PUBLIC}

    @operation("getEdition", "Read an edition", tag="editions", responses={200: shapes.Edition})
    def get(self, request: Request, id: str) -> Response:
        """Every component, with names and card texts. The default edition is `bieszczady-1`."""
        found = editions.find(id)
        if found is None:
            raise NotFound(_("There is no such edition. GET /editions lists them."))
        return Response(edition(found))
