"""Finished games: a player's, a page at a time, and anyone's as records, in bulk."""

import zlib
from datetime import UTC

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import compression
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.encoding import encode
from fivepeaks.core.live import holds
from fivepeaks.core.live.costly import costly
from games.api.players import named
from games.api.shapes.players import FinishedGamePage
from games.presentation import players, records
from games.services import archive

MEDIA_TYPE = "application/x-ndjson"
#: A part of the export ends with the record that takes it past this.
PART_BYTES = 256 * 1024


class PlayerGamesView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "listPlayerGames",
        "List a player's finished games",
        tag="players",
        parameters=[PageQuery],
        responses={200: FinishedGamePage},
    )
    def get(self, request: Request, username: str) -> Response:
        """The latest first: the public ones, and the private ones that you played in or organised."""
        me = self.caller
        seats = archive.finished_seats(me, named(username)).defer("game__setup")
        order = ["-finished_at", "-game_id"]
        return Response(
            paginate(
                request, self.query(PageQuery), seats, order, lambda seat: players.finished_game(seat, me)
            )
        )


class RecordsQuery(serializers.Serializer):
    player = serializers.CharField(
        required=False, allow_blank=True, max_length=200, help_text="Only the games of this username."
    )
    since = serializers.DateTimeField(
        required=False, default_timezone=UTC, help_text="Only games that finished then or later."
    )
    after = serializers.UUIDField(
        required=False, help_text="To resume: the `game` of the last whole line that you got."
    )
    edition = serializers.SlugField(required=False, max_length=64, help_text="Only games of this edition.")

    def to_internal_value(self, data: dict[str, str]) -> dict[str, object]:
        given = {name: value for name, value in data.items() if value.strip()}
        if "T" in given.get("since", ""):  # The + of a zone, if it was not escaped, arrives as a space.
            given["since"] = given["since"].strip().replace(" ", "+")
        return super().to_internal_value(given)


class RecordsView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}
    rates = {"GET": "records"}

    @costly
    @operation(
        "exportRecords",
        "Download finished games in bulk",
        tag="games",
        parameters=[RecordsQuery],
        responses={(200, MEDIA_TYPE): OpenApiResponse(OpenApiTypes.BINARY, "One GameRecord on each line.")},
        errors={404: "not_found"},
    )
    def get(self, request: Request) -> HttpResponse:
        """Those that you may see, in the order of their ends. If it breaks off, resume with `after`."""
        query = self.query(RecordsQuery)
        player = named(query["player"]) if "player" in query else None
        reader = archive.Reader(
            self.caller, player, query.get("since"), query.get("after"), query.get("edition", "")
        )
        zipped = compression.is_wanted_by(request)
        export = _Export(reader, zipped)
        headers = {"X-Accel-Buffering": "no", **({"Content-Encoding": "gzip"} if zipped else {})}
        response = HttpResponse(export.read(), MEDIA_TYPE, headers=headers)
        return response if reader.is_done else holds.attach(response, holds.Download(export.read))


class _Export:
    def __init__(self, reader: archive.Reader, zipped: bool) -> None:
        self._reader, self._language = reader, translation.get_language()
        self._zip = zlib.compressobj(compression.LEVEL, wbits=31) if zipped else None

    def read(self) -> bytes | None:
        if self._reader.is_done:
            return None
        part = bytearray()
        with translation.override(self._language):
            for game in self._reader.read():
                part += encode(records.record(game, list(game.seats.all()))) + b"\n"
                if len(part) > PART_BYTES:
                    break
        if self._zip is None:
            return bytes(part)
        ending = zlib.Z_FINISH if self._reader.is_done else zlib.Z_SYNC_FLUSH
        return self._zip.compress(part) + self._zip.flush(ending)
