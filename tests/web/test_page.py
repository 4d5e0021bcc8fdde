"""What can be checked without a browser."""

import gzip
import json
import re
from pathlib import Path

import pytest

from fivepeaks import web
from games import engine

FOLDER = Path(web.__file__).parent


def test_the_page_allows_only_its_own_files(client):
    reply = client.get("/")
    policy = dict(rule.split(" ", 1) for rule in reply["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'", "worker"}
    for address in re.findall(r'(?:src|href)="([^#"][^"]*)"', reply.text):
        assert (FOLDER / address.removeprefix("/")).is_file() or client.get(address).status_code == 200


def test_every_colour_that_the_styles_use_is_defined(client):
    sheet = client.get("/web/styles.css")
    styles = sheet.text
    assert all(path.read_text(encoding="utf-8") in styles for path in FOLDER.rglob("*.css"))
    assert set(re.findall(r"var\((--[\w-]+)\)", styles)) <= set(re.findall(r"(--[\w-]+):", styles))
    assert client.get("/web/styles.css", headers={"If-None-Match": sheet["ETag"]}).status_code == 304


def test_no_card_is_named_outside_the_pages_that_explain_the_game():
    cards = re.compile(rf"""["'`]({"|".join(engine.TEXTS)})["'`]""")
    scripts = [path for path in FOLDER.rglob("*.js") if cards.search(path.read_text(encoding="utf-8"))]
    assert {path.name for path in scripts} == {"home.js", "lessons.js"}


def test_the_catalog_comes_in_the_language_asked_for(client):
    reply = client.get("/web/catalog", headers={"Accept-Language": "pl", "Accept-Encoding": "gzip"})
    catalog = json.loads(gzip.decompress(reply.content))["catalog"]
    assert (reply["Content-Language"], catalog["Undo"]) == ("pl", "Cofnij")


@pytest.mark.django_db
def test_every_good_and_card_has_a_drawing(client):
    edition = client.get("/api/v1/editions/bieszczady-1").json()
    lists = ["goods", "starting_cards", "hiking_cards", "campfire_cards"]
    drawn = set(re.findall(r'<symbol id="i-([\w-]+)"', client.get("/").text))
    assert {thing["id"] for name in lists for thing in edition[name]} <= drawn
