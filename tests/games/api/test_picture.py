import re
from xml.etree import ElementTree

import pytest

from games.presentation import picture
from tests.api import ok, refusal
from tests.games.api.test_practice import practise
from tests.games.support import BOT, OPEN, create, move, start

SVG = "{http://www.w3.org/2000/svg}"


def words(markup):
    return [node.text for node in ElementTree.fromstring(markup).iter(f"{SVG}text")]


def assert_stands_alone(markup):
    """It has only what simple renderers know, and each reference is to something earlier in it."""
    known = {"svg", "title", "defs", "g", "use", "path", "rect", "circle", "ellipse", "text"}
    known |= {"linearGradient", "stop", "clipPath"}
    defined = set()
    for node in ElementTree.fromstring(markup).iter():
        assert node.tag.removeprefix(SVG) in known
        assert not {"style", "class"} & set(node.keys())
        for key, value in node.items():
            assert value and "var(" not in value and "currentColor" not in value
            if key.endswith("href") or "url(" in value:
                assert value.removeprefix("url(").removesuffix(")") in defined
        defined.add(f"#{node.get('id')}")


@pytest.mark.parametrize("scenario", ["buy", "late_game", "game_over"])
def test_it_shows_every_field_peak_and_score(ala, scenario):
    path, game = practise(ala, scenario=scenario)
    reply = ala.get(f"{path}/board.svg")
    assert reply["Content-Type"] == "image/svg+xml; charset=utf-8"
    shown, fields = words(reply.content), game["board"]["fields"]
    assert {place["name"] for place in fields + game["board"]["sites"] + game["board"]["tiles"]} <= set(shown)
    assert not {field["id"] for field in fields} & set(shown)
    assert {field["peak"]["name"] for field in fields if "peak" in field} <= set(shown)
    for seat in game["seats"]:
        assert shown[shown.index(seat["name"]) + 1] == f"{seat['score']['total']} points"


def test_it_refers_to_nothing_outside_itself(ala):
    reply = ala.get(f"{practise(ala, scenario='late_game')[0]}/board.svg")
    assert_stands_alone(reply.text)
    assert reply["Content-Security-Policy"] == "default-src 'none'; sandbox"


def test_it_names_the_cells_that_discovery_offers(ala):
    path = start(ala, BOT)
    labels = [action["label"] for action in ok(ala.get(path))["prompt"]["actions"] if "cell" in action]
    shown = " ".join(words(ala.get(f"{path}/board.svg").content))
    for label, cell in zip(labels, ["north of A1", "east of A6", "west of A3"], strict=True):
        assert cell in label and cell in shown


def test_it_numbers_the_piles_as_labels_do_even_when_one_is_empty(ala):
    game = ok(ala.get(start(ala, BOT)))
    del game["panoramas"][0]["top"]
    assert [word for word in words(picture.draw(game)) if word.startswith("Pile")] == ["Pile 2", "Pile 3"]


def test_everyone_who_may_see_the_game_gets_the_same_picture(ala, bartek, anonymous):
    public, private = start(ala, BOT, visibility="public"), start(ala, BOT)
    assert ala.get(f"{public}/board.svg").content == anonymous.get(f"{public}/board.svg").content
    assert refusal(bartek.get(f"{private}/board.svg")) == (404, "not_found")
    assert refusal(anonymous.get(f"{private}/board.svg")) == (401, "not_authenticated")


def test_a_game_that_has_not_started_shows_its_seats(ala, bartek):
    path = create(ala, OPEN)
    code = ok(ala.get(path))["invite"]["code"]
    shown = words(bartek.get(f"{path}/board.svg?invite={code}").content)
    assert shown == ["The game has not started.", "1", "Ala", "2", "Open seat"]
    ok(ala.post(f"{path}/cancel"))
    assert words(ala.get(f"{path}/board.svg").content)[0] == "The game is over."


def test_at_shows_an_earlier_position_and_the_etag_follows_the_picture(ala):
    path = start(ala, BOT)
    url = f"{path}/board.svg"
    before = ala.get(url)
    known = {"If-None-Match": before["ETag"]}
    assert ala.get(url, known).status_code == 304
    assert ala.get(url, {"If-None-Match": f"W/{before['ETag']}"}).status_code == 304
    assert ala.get(f"{url}?at=1", known).status_code == 200
    assert ala.get(url, {**known, "Accept-Language": "pl"}).status_code == 200
    ok(move(ala, path, "march:-1,-1"))
    after = ala.get(url, known)
    assert after.status_code == 200 and after.content != before.content
    assert ala.get(f"{url}?at=2").content == before.content
    assert refusal(ala.get(f"{url}?at=4")) == (400, "invalid_request")


def test_names_stay_text(ala):
    _, game = practise(ala, scenario="game_over")
    name = '</text><b href="#1" fill="url(#2)">&\x00'
    game["seats"][game["result"]["winners"][0]]["name"] = name
    next(field for field in game["board"]["fields"] if "peak" in field)["peak"]["name"] = name
    markup = picture.draw(game)
    assert sum(name.replace("\x00", " ") in word for word in words(markup)) == 3
    assert "<b" not in markup


def test_a_path_bows_around_a_field_that_it_does_not_call_at(ala):
    game = ok(ala.get(start(ala, BOT)))
    game["board"]["paths"] = [{"a": "-1,1", "b": "1,1"}]
    (bow,) = set(re.findall(r'd="M-?\d+ -?\d+q-?\d+ (-?\d+)', picture.draw(game)))
    assert abs(int(bow)) > picture.terrain.UNIT
