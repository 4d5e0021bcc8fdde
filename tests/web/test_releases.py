"""The manifest, and how the service worker passes from one release to the next."""

import json
import re
import struct
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
import requests
from django.test import Client

from fivepeaks.web import installing, parts
from tests.servers import eventually
from tests.web.visitor import Visitor

RELEASES = "async () => (await caches.keys()).filter((name) => name.includes('release'))"
NEW_STYLE = "\nh1 { text-decoration: underline; }"


def static_file(path):
    return parts.STATIC / path.removeprefix("/static/web/")


def test_the_manifests_icons_have_the_sizes_that_it_gives(client):
    manifest = client.get("/web/manifest.json").json()
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", static_file(icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_the_worker_keeps_every_module(client):
    kept = json.loads(re.search(r"const FILES = (.*);", client.get("/worker.js").text)[1])
    modules = {path for path in parts.STATIC.rglob("*.js") if path.name != "worker.js"}
    assert modules < {static_file(file["path"]) for file in kept}


def test_every_process_serves_the_same_worker(server):
    """Or browsers would go on updating."""
    assert requests.get(f"{server.url}/worker.js", timeout=60).text == installing.worker()


class Site(BaseHTTPRequestHandler):
    """The client's own files, from this process, where a test can change them."""

    def do_GET(self):
        if self.path.startswith("/static/"):
            body = static_file(self.path).read_bytes()
            kind = {"js": "text/javascript", "svg": "image/svg+xml", "png": "image/png"}[
                self.path.split(".")[-1]
            ]
        else:
            reply = Client().get(
                self.path, headers={"Accept-Language": self.headers["Accept-Language"] or ""}
            )
            body, kind = self.server.lagging.get(self.path, reply.content), reply["Content-Type"]
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as serving:
        serving.lagging = {}
        Thread(target=serving.serve_forever, args=(0.02,), daemon=True).start()
        yield serving
        serving.shutdown()
    installing.worker.cache_clear()


def test_a_new_release_replaces_the_cached_one_whole(browser, site, monkeypatch):
    visitor = Visitor(browser, f"http://127.0.0.1:{site.server_port}", None).go("/")
    page = visitor.page
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    first, old_styles = page.evaluate(RELEASES), parts.stylesheet()

    monkeypatch.setattr(parts, "stylesheet", lambda: old_styles + NEW_STYLE)
    installing.worker.cache_clear()
    site.lagging["/web/styles.css"] = old_styles.encode()  # As from a server that is not upgraded yet.
    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"

    site.lagging.clear()
    page.reload()
    page.wait_for_function(
        "() => document.querySelector('h1')?.computedStyleMap().get('text-decoration-line') == 'underline'"
    )
    assert eventually(lambda: len(now := page.evaluate(RELEASES)) == 1 and now) != first
    page.context.close()
