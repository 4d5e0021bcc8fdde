import asyncio
import time
from http.client import IncompleteRead

import pytest
from django.http import HttpResponse
from django.urls import path

from fivepeaks.core.live import holds
from fivepeaks.core.live.hub import hub
from tests.fivepeaks.core.live import conftest
from tests.fivepeaks.core.live.conftest import steering, with_token
from tests.servers import eventually

PART, PARTS = b"x" * 2**20, 60


def download(request):
    def read():
        steering.attempts.append(None)
        if "fails" in request.GET:
            raise RuntimeError("the database has gone")
        return PART if len(steering.attempts) <= PARTS else None

    with_token(request)
    return holds.attach(HttpResponse(b"first"), holds.Download(read))


urlpatterns = [*conftest.urlpatterns, path("api/v1/download", download)]


@pytest.fixture
def live(live, settings):
    settings.ROOT_URLCONF = __name__
    return live


def stalled_download(live):
    line = live.connect().ask("/api/v1/download")
    eventually(lambda: live.attempts)
    time.sleep(0.3)
    return line


def test_a_slow_reader_holds_no_thread_and_nothing_is_read_ahead_of_it(live):
    line = stalled_download(live)
    for target, method in (("/api/v1/work", "GET"), ("/api/v1/costly", "POST")):
        assert live.connect().ask(target, method).reply().status == 200
    assert len(live.attempts) < PARTS / 3
    assert len(line.reply().read()) == len(b"first") + PARTS * len(PART)


def test_reading_stops_when_the_client_goes(live):
    stalled_download(live).socket.close()
    eventually(lambda: not hub.listeners("download"))
    assert len(live.attempts) < PARTS / 3


def test_a_download_that_fails_is_not_taken_for_whole(live):
    with pytest.raises(IncompleteRead):
        live.connect().ask("/api/v1/download?fails").reply().read()


def test_a_download_ends_with_its_token(live):
    line = stalled_download(live)
    live.revoked.add(1)
    asyncio.run_coroutine_threadsafe(live.gateway.end_revoked_waits(), live.loop).result()
    with pytest.raises(IncompleteRead):
        line.reply().read()
