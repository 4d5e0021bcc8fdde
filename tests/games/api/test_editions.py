import json
import re
from xml.etree import ElementTree

import pytest

from games import engine
from games.models import editions
from tests.api import ok, refusal
from tests.games.api.test_picture import SVG, assert_stands_alone, words
from tests.games.api.test_practice import practise
from tests.games.support import BOT, ME, rest, start

BUNDLED = "/editions/bieszczady-1"
CACHED = ["", "/kit", "/kit/card-run.svg"]

# Installed apps rely on these. Add to them, but never change or remove one.
GOODS = "mushroom berry herb basket jar pouch endorphin campfire point"
CARDS = """walk march discovery learning camp sightseeing run shortcut bicycle paraglider small_harvest
    big_harvest mushroom_basket berry_jar herb_pouch lookout extra_mushroom extra_berry extra_herb extra_peak
    tall_stone basket_points jar_points pouch_points endorphin_points"""
TERRAINS = "forest meadow rock"
SUBJECTS = {
    "icon": f"{GOODS} {CARDS} badge panorama cairn backpack cards unknown",
    "card": CARDS,
    "back": "hiking campfire",
    "panorama": " ".join(f"panorama-{level}{letter}" for level in range(1, 7) for letter in "abcde"),
    "terrain": TERRAINS,
    "mountain": TERRAINS,
    "field": "parking plain gain trade peak_cost triangle peak",
    "marker": "site bicycle",
    "peak": " ".join(f"{terrain}-peak-{number}" for terrain in TERRAINS.split() for number in range(1, 6)),
    "pawn": "0 1 2 3 4",
    "stone": " ".join(f"{seat}-{size}" for seat in range(5) for size in (1, 2, 3)),
    "badge": "forest-3 meadow-5 rock-8",
}
COLOURS = f"""paper card line ink muted highlight table seat-0 seat-1 seat-2 seat-3 seat-4 {TERRAINS}
    forest-shade meadow-shade rock-shade peak-forest peak-meadow peak-rock path path-edge field field-edge
    trade trade-edge lying {GOODS}"""


@pytest.fixture
def write_edition(settings, tmp_path):
    settings.EDITIONS_DIR = tmp_path

    def write(**changes):
        document = json.dumps({**engine.bundled_edition().data, "id": "box-1", **changes}, indent=1)
        path = tmp_path / "box.json"
        path.write_text(document, encoding="utf-8-sig", newline="\r\n")
        return path

    yield write
    editions.of_games.cache_clear()


def test_an_edition_lists_its_components_with_names_and_texts(anonymous):
    edition = ok(anonymous.get("/editions/bieszczady-1"))
    decks = [edition[deck] for deck in ("starting_cards", "hiking_cards", "campfire_cards")]
    assert [len(deck) for deck in decks] == [5, 11, 9]
    assert all(card["name"] and card["text"] for deck in decks for card in deck)
    assert [len(edition[part]) for part in ("tiles", "peaks", "panoramas")] == [13, 15, 30]
    assert refusal(anonymous.get("/editions/none%00such")) == (404, "not_found")


def test_the_recommended_edition_is_dealt_only_when_asked_for(ala):
    listed = [(each["id"], each["recommended"]) for each in ok(ala.get("/editions"))["results"]]
    assert listed == [("bieszczady-1", False), ("bieszczady-2", True)]
    assert ok(ala.get(start(ala, BOT)))["edition"] == "bieszczady-1"
    assert ok(ala.get(start(ala, BOT, edition="bieszczady-2")))["edition"] == "bieszczady-2"


def test_an_operator_can_set_another_default(ala, settings):
    request = {"seats": [ME, BOT]}, {"Idempotency-Key": "before-the-change"}
    earlier = ok(ala.request("POST", "/games", *request))
    settings.DEFAULT_EDITION = "bieszczady-2"
    assert ok(ala.get("/editions"))["results"][0]["id"] == "bieszczady-2"
    assert ok(ala.get(start(ala, BOT)))["edition"] == "bieszczady-2"
    assert ok(ala.get(start(ala, BOT, edition="bieszczady-1")))["edition"] == "bieszczady-1"
    assert ok(ala.request("POST", "/games", *request))["id"] == earlier["id"]


def test_an_operators_edition_that_had_the_id_before_it_was_bundled_stays_theirs(ala, write_edition):
    editions.of_games.cache_clear()
    editions.keep(engine.read_edition(write_edition(id="bieszczady-2", round_limit=70).read_bytes()))
    game = start(ala, BOT, edition="bieszczady-2")
    assert rest(ala, game)["round_limit"] == 70
    ok(ala.post(f"{game}/resign"))
    assert engine.replay(engine.read_record(ala.get(f"{game}/record").content)).edition.round_limit == 70


def test_editing_or_deleting_the_file_never_harms_a_game(ala, write_edition):
    write_edition(round_limit=70)
    assert [found["id"] for found in ok(ala.get("/editions"))["results"]] == [
        "bieszczady-1",
        "bieszczady-2",
        "box-1",
    ]
    game = start(ala, BOT, edition="box-1")
    file = write_edition(round_limit=100)
    assert ok(ala.get(start(ala, BOT, edition="box-1")))["round_limit"] == 70
    file.unlink()
    editions.of_games.cache_clear()

    assert rest(ala, game)["round_limit"] == ok(ala.get("/editions/box-1"))["round_limit"] == 70
    assert ala.post("/games", seats=[ME, BOT], edition="box-1").json()["field"] == "edition"
    ok(ala.post(f"{game}/resign"))
    assert engine.replay(engine.read_record(ala.get(f"{game}/record").content)).edition.id == "box-1"


def test_a_faulty_file_is_reported_and_not_offered(ala, write_edition, caplog):
    write_edition(stones="many")
    assert len(ok(ala.get("/editions"))["results"]) == 2
    assert "box.json is ignored: stones" in caplog.text


@pytest.mark.parametrize("part", CACHED)
def test_a_reply_is_sent_again_only_when_it_differs(anonymous, part):
    first = anonymous.get(BUNDLED + part)
    tag = first["ETag"]
    assert re.fullmatch(r"public, max-age=\d+", first["Cache-Control"]) and "Accept-Language" in first["Vary"]
    for known in (tag, f"W/{tag}", f'"other", {tag}', "*"):
        again = anonymous.get(BUNDLED + part, {"If-None-Match": known})
        assert (again.status_code, again.content) == (304, b"")
        assert all(again[header] == first[header] for header in ("ETag", "Cache-Control", "Vary"))
    assert anonymous.get(BUNDLED + part, {"If-None-Match": '"other"'}).content == first.content
    assert anonymous.get(BUNDLED + part, {"If-None-Match": tag, "Accept-Language": "pl"}).status_code == 200
    missing = anonymous.get(f"/editions/none{part}", {"If-None-Match": "*"})
    assert (*refusal(missing), missing["Cache-Control"]) == (404, "not_found", "no-store")


@pytest.mark.parametrize("part", CACHED)
def test_an_operators_file_is_checked_each_time_until_a_game_has_used_it(ala, write_edition, part):
    url, data = f"/editions/box-1{part}", engine.bundled_edition().data
    write_edition()
    draft = ala.get(url)
    assert draft["Cache-Control"] == "public, no-cache"
    write_edition(stones=[4, 1], hiking_cards={**data["hiking_cards"], "run": {"copies": 4, "price": 17}})
    edited = ala.get(url, {"If-None-Match": draft["ETag"]})
    assert edited.status_code == 200
    start(ala, BOT, edition="box-1")
    settled = ala.get(url, {"If-None-Match": edited["ETag"]})
    assert settled.status_code == 304 and "max-age" in settled["Cache-Control"]


def test_the_kits_ids_never_change(anonymous):
    kit = ok(anonymous.get(f"{BUNDLED}/kit"))
    wanted = [(f"{kind}-{each}", kind, each) for kind, all_ in SUBJECTS.items() for each in all_.split()]
    assert sorted((each["id"], each["kind"], each["subject"]) for each in kit["drawings"]) == sorted(wanted)
    assert sorted(colour["id"] for colour in kit["colours"]) == sorted(COLOURS.split())
    assert set(engine.NAMES) <= {each["subject"] for each in kit["drawings"]}


def geometry(node):
    return [(each.tag.removeprefix(SVG), each.attrib) for each in node.iter() if len(each) == 0]


def test_each_drawing_stands_alone_and_is_the_one_that_the_board_and_the_web_client_use(ala, client):
    kit = ok(ala.get(f"{BUNDLED}/kit"))
    served = {}
    for drawing in kit["drawings"]:
        reply = ala.get(drawing["url"])
        assert reply["Content-Type"] == "image/svg+xml; charset=utf-8"
        assert reply["Content-Security-Policy"] == "default-src 'none'; sandbox"
        assert_stands_alone(reply.text)
        root = ElementTree.fromstring(reply.content)
        assert root.get("viewBox") == f"0 0 {drawing['width']} {drawing['height']}"
        assert root.findtext(f"{SVG}title") == drawing["name"]
        served |= {node.get("id"): geometry(node) for node in root.find(f"{SVG}defs")}

    board = ElementTree.fromstring(ala.get(f"{practise(ala, scenario='late_game')[0]}/board.svg").content)
    on_board = {node.get("id"): geometry(node) for node in board.find(f"{SVG}defs")}
    assert len(on_board) > 30 and on_board == {key: served[key] for key in on_board}

    page = ElementTree.fromstring(re.search(r"<svg.*?</svg>", client.get("/").text, re.DOTALL)[0])
    in_page = {node.get("id"): geometry(node) for node in page}
    for key, shapes in served.items():
        name, _, tint = key.partition(".")
        tinted = json.loads(json.dumps(in_page[name]).replace("currentColor", f"#{tint}"))
        assert [tag for tag, _ in shapes] == [tag for tag, _ in tinted]
        assert [shape for tag, shape in shapes if tag != "use"] == [
            shape for tag, shape in tinted if tag != "use"
        ]
    for theme, rule in zip(["light", "dark"], client.get("/web/styles.css").text.splitlines(), strict=False):
        styles = dict(re.findall(r"--([\w-]+): (#\w+);", rule))
        assert styles == {colour["id"]: colour[theme] for colour in kit["colours"]}


@pytest.mark.parametrize("language", ["en", "pl"])
def test_a_card_bears_its_name_text_and_price_in_the_language_of_its_url(anonymous, language):
    asked = {"Accept-Language": language}
    edition = ok(anonymous.get(BUNDLED, asked))
    urls = {each["id"]: each["url"] for each in ok(anonymous.get(f"{BUNDLED}/kit/", asked))["drawings"]}
    for card in edition["starting_cards"] + edition["hiking_cards"] + edition["campfire_cards"]:
        printed = " ".join(words(anonymous.get(urls[f"card-{card['id']}"]).content))
        assert printed == f"{card['name']} {card['text']} {card.get('price', '')}".strip()


def test_an_operators_edition_has_its_own_kit_whose_texts_stay_text(anonymous, write_edition):
    data, name = engine.bundled_edition().data, '<a href="#x" fill="url(#y)">&</a>' + "W" * 47
    key = "0A1B2C3D-0000-4000-8000-00000000000F"
    peak = {**data["peaks"][0], "id": key, "name": name, "value": 1000, "reward": {}}
    write_edition(peaks=[peak, *data["peaks"][1:]], stones=[20, 1], campfire_cards={"tall_stone": 20})
    urls = {each["id"]: each["url"] for each in ok(anonymous.get("/editions/box-1/kit"))["drawings"]}
    assert "stone-4-20" in urls and not {"stone-4-3", "card-extra_herb", "peak-forest-peak-1"} & set(urls)
    markup = anonymous.get(urls[f"peak-{key}"]).text
    assert_stands_alone(markup)
    assert "".join(words(markup)).replace(" ", "") == "1000" + name.replace(" ", "")


def test_an_unknown_drawing_or_language_is_refused(anonymous):
    assert refusal(anonymous.get(f"{BUNDLED}/kit/card-none%00.svg")) == (404, "not_found")
    refused = anonymous.get(f"{BUNDLED}/kit/card-walk.svg?language=xx")
    assert (*refusal(refused), refused.json()["field"]) == (400, "invalid_request", "language")


def contrast(*colours):
    """As WCAG 2 defines it."""

    def luminance(colour):
        channels = [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_texts_and_seats_are_legible_in_both_themes(anonymous, theme):
    colours = {each["id"]: each[theme] for each in ok(anonymous.get(f"{BUNDLED}/kit"))["colours"]}
    assert all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in colours.values())
    for name in ["ink", "muted", *(f"seat-{seat}" for seat in range(5))]:
        assert contrast(colours[name], colours["card"]) >= 4.5, name
