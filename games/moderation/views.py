from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import idempotency
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ApiView
from fivepeaks.core.scopes import PLAY, READ
from games.moderation import presentation, reporting, shapes

TAG = "moderation"


class ReportsView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "createReport",
        "Report a person, a name, a message or a title",
        tag=TAG,
        request=shapes.NewReport,
        example={"username": "Grace", "reason": "Insults at the table."},
        parameters=[idempotency.parameter("report")],
        responses={201: shapes.Report},
        errors={404: "not_found", 409: "too_many_reports", 422: "idempotency_key_reused"},
    )
    def post(self, request: Request) -> Response:
        """Moderators get a copy of the names and of the messages around it. The person is not told."""
        complaint, key = reporting.Complaint(**self.body(shapes.NewReport)), idempotency.key_of(request)
        filed = reporting.report(reporter=self.caller, complaint=complaint, idempotency_key=key)
        return Response(presentation.report(filed), status=201)


class DecisionsView(ApiView):
    access = {"GET": READ}

    @operation(
        "listDecisions",
        "List moderators' decisions that concern you",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: shapes.DecisionPage},
    )
    def get(self, request: Request) -> Response:
        """The newest first: those about you, your bot accounts, your games and your reports."""
        told = presentation.told_to(self.caller.pk)
        return Response(paginate(request, self.query(PageQuery), told, ["-id"], presentation.decision))
