"""`GET /me/games?changed_since=` and `PUT /games/{id}/seen`."""

import random

import pytest

from games.models import FeedEntry, Game
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, OPEN, create, invite, play_actions, recorded, rest, start, stored


class Device:
    def __init__(self, caller, filters="", limit=2):
        self.caller, self.filters, self.limit = caller, filters, limit
        self.games, self.cursor = {}, ""

    def step(self):
        page = ok(self.caller.get(f"/me/games?changed_since={self.cursor}&limit={self.limit}{self.filters}"))
        if page.get("reset"):
            self.games.clear()
        for game_id in page["removed"]:
            self.games.pop(game_id, None)
        self.games.update({game["id"]: game for game in page["results"]})
        self.cursor = page["cursor"]
        return page

    def is_true_after_syncing(self):
        while "next" in self.step():
            pass
        self.step()  # For what changed during a first, whole list.
        while "next" in self.step():
            pass
        listed = ok(self.caller.get(f"/me/games?limit=100{self.filters}"))["results"]
        return self.games == {game["id"]: game for game in listed}


@pytest.mark.parametrize("filters", ["", "&status=active,waiting", "&awaiting=me"])
def test_a_device_that_syncs_page_by_page_amid_changes_holds_the_true_list(ala, bartek, filters):
    rng, device, paths = random.Random(filters), Device(ala, filters), []
    ala.checks_replies = bartek.checks_replies = False
    for step in range(60):
        if step < 4 or rng.random() < 0.2:
            paths.append(create(bartek, invite(ala)))
        path, caller = rng.choice(paths), rng.choice([ala, bartek])
        deed = rng.choice(["join", "join", "moves", "moves", "moves", "seen", "leave", "resign"])
        body = {"version": stored(path).version, "actions": ["camp:rest"]}
        caller.request("PUT" if deed == "seen" else "POST", f"{path}/{deed}", body)
        if step > 3 and rng.random() < 0.3:
            device.step()
        if step % 20 == 19:
            assert device.is_true_after_syncing()


def test_only_what_changed_is_sent_and_a_lost_cursor_starts_afresh(ala, bartek):
    games, device = [start(ala, BOT) for _ in range(3)], Device(ala, limit=100)
    assert (len(device.step()["results"]), device.step()["results"]) == (3, [])
    rest(ala, games[1])
    assert [f"/games/{game['id']}" for game in device.step()["results"]] == [games[1]]
    assert ok(bartek.get(f"/me/games?changed_since={device.cursor}"))["results"] == []
    FeedEntry.objects.all().delete()
    page = device.step()
    assert (page["reset"], len(page["results"])) == (True, 3)
    assert ala.get("/me/games?changed_since=yesterday").json()["field"] == "changed_since"


def test_what_is_seen_on_one_device_is_seen_on_all_and_is_nobody_elses_business(ala, bartek, celina):
    game = start(ala, bartek, visibility="public")
    rest(ala, game)
    phone, tag = Device(Caller(ala.user)), bartek.get(game)["ETag"]
    assert phone.step()["results"][0]["unseen"] == 4
    assert ok(ala.put(f"{game}/seen", version=3))["unseen"] == 1
    assert ok(ala.put(f"{game}/seen", version=1))["unseen"] == 1
    assert phone.step()["results"][0]["unseen"] == 1
    assert (ok(bartek.get("/me/games"))["results"][0]["unseen"], bartek.get(game)["ETag"]) == (4, tag)
    assert "unseen" not in ok(celina.get("/games?status=active"))["results"][0]
    assert ala.put(f"{game}/seen", version=5).json()["field"] == "version"
    assert refusal(celina.put(f"{game}/seen", version=1)) == (403, "not_a_player")


def test_whoever_takes_over_a_seat_has_seen_nothing(ala, bartek, celina):
    game = create(ala, invite(bartek), OPEN, visibility="public")
    ok(bartek.put(f"{game}/seen", version=1))
    ok(bartek.post(f"{game}/leave"))
    ok(celina.post(f"{game}/join"))
    assert ok(celina.get("/me/games"))["results"][0]["unseen"] == 3


@pytest.mark.parametrize("moved_by_old_release", [False, True])
def test_lists_have_running_scores(ala, bartek, moved_by_old_release):
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    at_start = Game.objects.values("scores", "scores_after_actions").get()
    play_actions([ala, bartek], game, record["actions"][:100])
    if moved_by_old_release:
        Game.objects.update(**at_start)
    scores = [seat["score"] for seat in ok(ala.get(game))["seats"]]
    assert any(score["total"] for score in scores)
    assert [seat["score"] for seat in ok(ala.get("/me/games"))["results"][0]["seats"]] == scores


def test_what_was_seen_goes_with_the_account(ala, bartek):
    game = start(ala, bartek)
    ok(ala.put(f"{game}/seen", version=2))
    ala.user.delete()
    assert [seat.seen_version for seat in stored(game).seats.all()] == [0, 0]
