"""The stream, used only to wake. What there is to do is read from the lists, so no event is vital."""

import json
import logging
import threading
import time

import requests

from bots.online.client import LONGEST_PAUSE_SECONDS, NOT_THE_API, CannotPlay, Client, Refused

logger = logging.getLogger(__name__)

RECONNECT_SECONDS = 1.0
REFUSED_SECONDS = 60.0


class Bell(threading.Thread):
    def __init__(self, client: Client) -> None:
        super().__init__(name="stream", daemon=True)
        self._client = client
        self._rung = threading.Event()

    def wait(self, seconds: float) -> None:
        """Until there may be something to do that there wasn't when the last wait ended."""
        self._rung.wait(seconds)
        self._rung.clear()

    def run(self) -> None:
        while True:
            pause = RECONNECT_SECONDS
            try:
                self._listen()
            except CannotPlay:
                self._rung.set()  # The player's next request gets the same answer.
                return
            except Refused as refusal:
                logger.warning("There is no stream, so turns will be seen late: %s", refusal)
                pause = LONGEST_PAUSE_SECONDS if refusal.code == NOT_THE_API else REFUSED_SECONDS
            except (requests.RequestException, ValueError):
                pass
            time.sleep(pause)

    def _listen(self) -> None:
        with self._client.send("GET", "/me/stream", stream=True) as reply:
            self._rung.set()  # For what happened while there was no stream.
            # A proxy may send no chunks, and then a larger read would wait for more than there is.
            size = 65_536 if reply.headers.get("Transfer-Encoding") == "chunked" else 1
            for line in reply.iter_lines(size):
                if line.startswith(b"data:"):
                    event = json.loads(line.removeprefix(b"data:"))
                    if event.get("kind") != "action" or "active_seat" in event:
                        self._rung.set()
