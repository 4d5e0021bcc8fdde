"""The gateway and its protocol on loopback, in front of a few views that the tests steer."""

import asyncio
import socket
import threading
from http.client import HTTPResponse
from types import SimpleNamespace

import pytest
import uvicorn
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from fivepeaks import probes
from fivepeaks.core.api import problems
from fivepeaks.core.live import connections, holds
from fivepeaks.core.live.costly import costly
from fivepeaks.core.live.gateway import Gateway
from tests.servers import eventually

steering = SimpleNamespace()


@csrf_exempt
def work(request):
    steering.begun.append(request.GET.get("name"))
    if "slow" in request.GET:
        steering.release.wait(30)
    return HttpResponse(request.body + b"x" * int(request.GET.get("bytes", 0)))


def with_token(request):
    # Many accounts, and all one person's, as with bot accounts.
    request.auth = request.user = SimpleNamespace(pk=int(request.GET.get("token", 1)), person_id=1)


def poll(request):
    def attempt():
        steering.attempts.append(question)
        return steering.news and {"news": steering.news, "for": question}

    with_token(request)
    question = request.GET["question"]
    return holds.attach(
        HttpResponse(), holds.Hold("topic", 30, attempt, question, abandon=steering.abandoned.set)
    )


class Source:
    topic, question, place, behind = "topic", None, None, False

    def read(self):
        steering.attempts.append(self.place)
        self.place = steering.news
        return f"{steering.news}\n".encode()


def stream(request):
    with_token(request)
    return holds.attach(HttpResponse(b"open\n"), holds.Stream(Source(), 5, problems.busy))


urlpatterns = [
    path("api/v1/work", work),
    path("api/v1/costly", costly(csrf_exempt(work))),
    path("api/v1/poll", poll),
    path("api/v1/stream", stream),
    path("healthz", probes.alive),
]


class Line:
    """One connection."""

    def __init__(self, port, source):
        self.socket = socket.create_connection(("127.0.0.1", port), 30, (source, 0))

    def ask(self, target, method="GET", headers=""):
        self.socket.sendall(f"{method} {target} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
        return self

    def reply(self):
        reply = HTTPResponse(self.socket)
        reply.begin()
        return reply


@pytest.fixture
def live(settings, django_db_blocker):
    settings.ROOT_URLCONF, settings.WEB_THREADS, settings.MAX_CONNECTIONS = __name__, 1, 200
    vars(steering).update(begun=[], attempts=[], news=None, revoked=set(), lines=[])
    steering.release, steering.abandoned = threading.Event(), threading.Event()
    connections._quota.cache_clear()
    steering.gateway = Gateway(lambda tokens: set(tokens) - steering.revoked)
    config = uvicorn.Config(
        steering.gateway, http=connections.BoundedProtocol, lifespan="off", log_config=None
    )
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0), backlog=500)

    async def serve():
        steering.loop = asyncio.get_running_loop()
        await server.serve([listener])

    def connect(source="127.0.0.1"):
        steering.lines.append(Line(listener.getsockname()[1], source))
        return steering.lines[-1]

    steering.connect = connect
    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    eventually(lambda: server.started)
    yield steering
    steering.release.set()
    for line in steering.lines:
        line.socket.close()
    server.should_exit = True
    thread.join()
