"""Firefox, driven by WebDriver BiDi. Playwright needs a build of its own, which distributions don't have."""

import base64
import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from socket import socket

from websockets.sync.client import connect

from tests.servers import eventually, free_port

PATIENCE_SECONDS = 90
#: All but 127.0.0.1 goes to a proxy that refuses, so the browser can't call its maker or anyone else.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.no_proxies_on": "127.0.0.1",
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}


@contextmanager
def _refusing_proxy(folder):
    with socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        ports = {f"network.proxy.{kind}_port": unheard.getsockname()[1] for kind in ("http", "ssl")}
        lines = [
            f'user_pref("{name}", {json.dumps(value)});\n' for name, value in (PREFERENCES | ports).items()
        ]
        (folder / "user.js").write_text("".join(lines), encoding="utf-8")
        yield


@contextmanager
def running(program, folder):
    port, log = free_port(), folder / "firefox.log"
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        folder,
        "--remote-debugging-port",
        str(port),
    ]
    with (
        _refusing_proxy(folder),
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
    ):
        try:
            eventually(lambda: "WebDriver BiDi listening" in log.read_text(), PATIENCE_SECONDS)
            with connect(
                f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None, open_timeout=60
            ) as channel:
                yield Firefox(channel)
        finally:
            process.terminate()


class Firefox:
    def __init__(self, channel):
        self._channel, self._ids = channel, count()
        #: What the pages have logged as errors.
        self.errors = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._channel.send(json.dumps({"id": (asked := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self._channel.recv(PATIENCE_SECONDS))).get("id") != asked:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def go(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def resize(self, width, height):
        self._call(
            "browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": height}
        )

    def _run(self, expression):
        reply = self._call(
            "script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]

    def evaluate(self, expression):
        return json.loads(
            self._run(f"(async () => JSON.stringify((await ({expression})) ?? null))()")["value"]
        )

    def wait_for(self, expression):
        eventually(lambda: self.evaluate(f"!!({expression})"), PATIENCE_SECONDS)

    def sees(self, text):
        self.wait_for(f"document.body.innerText.includes({json.dumps(text)})")

    def click(self, selector):
        """With the mouse, so it fails if something lies over the element."""
        found = f"document.querySelector({json.dumps(selector)})"
        self.wait_for(f"{found} && !document.querySelector('[aria-busy=true]')")
        time.sleep(0.4)  # Any sooner, it could count as the second half of a double click.
        origin = {"type": "element", "element": {"sharedId": self._run(found)["sharedId"]}}
        moves = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._call(
            "input.performActions",
            context=self._tab,
            actions=[{"type": "pointer", "id": "mouse", "actions": moves}],
        )

    def screenshot(self):
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])
