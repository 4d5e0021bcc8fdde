import secrets

from django.db import transaction
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from tools.bench.floor.models import Board, Step


class MoveView(APIView):
    def post(self, request: Request, id: int) -> Response:
        with transaction.atomic():
            board = Board.objects.select_for_update().get(pk=id)
            board.version += 1
            board.state = secrets.token_hex(8) * 256
            Step.objects.create(board=board, version=board.version, actions=request.data)
            board.save()
        return Response({"version": board.version})


urlpatterns = [path("boards/<int:id>/moves", MoveView.as_view())]
