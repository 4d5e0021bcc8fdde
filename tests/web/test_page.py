"""What can be checked without a browser."""

import json
import re
from pathlib import Path

import pytest

from fivepeaks import web

FOLDER = Path(web.__file__).parent
SCRIPTS = "\n".join(path.read_text() for path in sorted(FOLDER.glob("static/**/*.js")))
STRING = r'"(?:[^"\\]|\\.)*"'


def blanks(text):
    return sorted(re.findall(r"%\(\w+\)s", text))


def test_the_page_allows_only_its_own_files(client):
    reply = client.get("/")
    policy = dict(rule.split(" ", 1) for rule in reply["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}
    for address in re.findall(r'(?:src|href)="([^#"][^"]*)"', reply.text):
        assert (FOLDER / address.removeprefix("/")).is_file()


def test_every_text_has_its_polish_with_the_same_blanks(client):
    catalog = client.get("/web/catalog", headers={"Accept-Language": "pl"}).json()["catalog"]
    texts = {json.loads(text) for text in re.findall(rf"gettext\(\s*({STRING})", SCRIPTS)}
    assert texts == set(catalog)
    for text, polish in catalog.items():
        for form in polish if isinstance(polish, list) else [polish]:
            assert blanks(form) == blanks(text), text


@pytest.mark.django_db
def test_every_good_and_card_has_a_drawing(client):
    edition = client.get("/api/v1/editions/bieszczady-1").json()
    lists = ["goods", "starting_cards", "hiking_cards", "campfire_cards"]
    drawn = set(re.findall(r'<symbol id="i-([\w-]+)"', client.get("/").text))
    assert {thing["id"] for name in lists for thing in edition[name]} <= drawn
