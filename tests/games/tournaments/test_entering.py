"""Before the start: creating, finding, joining and leaving."""

import pytest

from accounts.models import User
from games import engine
from games.tournaments.services import creation, entries
from tests.api import Caller, ok, refusal
from tests.games.tournaments.support import USUAL, column, enter, in_, organise, read, started, stored


def test_a_name_and_a_format_are_enough(ala):
    reply = ala.post("/tournaments", name=" <b>Zażółć</b> 🏔 ", format="swiss")
    expected = {
        **{"name": "<b>Zażółć</b> 🏔", "status": "waiting", "round": 0, "tables": [], "standings": []},
        **{"edition": engine.RECOMMENDED_ID, "visibility": "private", "table_size": 4},
        **{"turn_seconds": 3 * 86400, "allow_vacation": False, "organiser": "Ala", "you_organise": True},
    }
    assert (reply.status_code, {key: reply.json()[key] for key in expected}) == (201, expected)
    assert ok(ala.get(reply["Location"])) == reply.json()
    assert stored(organise(ala, format="league")).allow_vacation
    assert not stored(organise(ala, format="league", turn_seconds=60)).allow_vacation


@pytest.mark.parametrize(
    "wrong",
    [
        *({"name": name} for name in ["", "x" * 81, "two\nlines", "\u202eleague", 7]),
        *[{"format": "knockout"}, {"table_size": 1}, {"table_size": 6}, {"rounds": 0}, {"rounds": 31}],
        *[{"turn_seconds": 4}, {"edition": "none"}, {"max_entrants": 2}, {"max_entrants": 1001}],
        *({"starts_at": time} for time in ["2020-01-01T10:00Z", "9999-12-31T23:59-10:00", "soon", 5, []]),
    ],
    ids=str,
)
def test_a_wrong_field_is_named(ala, wrong):
    reply = ala.post("/tournaments", **USUAL | wrong)
    assert (refusal(reply), [reply.json()["field"]]) == ((400, "invalid_request"), list(wrong))


def test_a_set_time_needs_its_zone(ala):
    assert "time zone" in ala.post("/tournaments", **USUAL, starts_at=in_(days=1)[:19]).json()["detail"]


def test_a_key_makes_one_tournament_even_when_its_time_has_passed(ala, bartek, clock):
    body, key = {**USUAL, "starts_at": in_(minutes=1)}, {"Idempotency-Key": "once"}
    first = ok(ala.request("POST", "/tournaments", body, key))["id"]
    assert ok(bartek.request("POST", "/tournaments", body, key))["id"] != first
    clock.runs(minutes=2)
    assert ok(ala.request("POST", "/tournaments", body, key))["id"] == first
    assert refusal(ala.request("POST", "/tournaments", USUAL, key)) == (422, "idempotency_key_reused")


def test_a_private_one_is_for_those_with_its_link(ala, bartek, celina, anonymous):
    path = organise(ala, visibility="private")
    invite = ok(ala.get(path))["invite"]
    assert invite["url"].endswith(f"#{path}?invite={invite['code']}")
    for part in ("", "/tables", "/standings.csv"):
        assert refusal(bartek.get(f"{path}{part}?invite=źle")) == (404, "not_found")
        assert anonymous.get(path + part).status_code == 401
        assert anonymous.get(f"{path}{part}?invite={invite['code']}").status_code == 200
    assert refusal(bartek.post(f"{path}/join")) == (404, "not_found")
    joined = ok(bartek.post(f"{path}/join", invite=invite["code"]))
    assert (joined["your_status"], "invite" in joined) == ("entered", False)
    assert ok(bartek.get(path)) == joined
    assert ok(celina.get("/tournaments"))["results"] == []


def test_lists_show_public_ones_and_ones_own(ala, bartek, anonymous):
    def names(caller, url):
        return [each["name"] for each in ok(caller.get(url))["results"]]

    left, joined = organise(ala, name="left"), organise(ala, name="joined")
    organise(bartek, name="secret", visibility="private")
    ok(ala.post(f"{organise(ala, name='off')}/cancel"))
    for path in (f"{left}/join", f"{left}/leave", f"{joined}/join"):
        ok(bartek.post(path))
    assert names(anonymous, "/tournaments") == ["joined", "left"]
    assert names(anonymous, ok(anonymous.get("/tournaments?limit=1"))["next"]) == ["left"]
    assert names(anonymous, "/tournaments?status=cancelled,finished") == ["off"]
    assert names(bartek, "/me/tournaments") == ["secret", "joined"]
    assert names(ala, "/me/tournaments?status=cancelled") == ["off"]


def test_joining_and_leaving_bear_a_repeat_and_free_the_place(ala, bartek, celina):
    path = organise(ala, max_entrants=3)
    enter(path, 2)
    assert [ok(bartek.post(f"{path}/join"))["entrants"] for _ in range(2)] == [3, 3]
    assert refusal(celina.post(f"{path}/join")) == (409, "tournament_full")
    assert refusal(celina.post(f"{path}/leave")) == (403, "not_an_entrant")
    assert [ok(bartek.post(f"{path}/leave"))["entrants"] for _ in range(2)] == [2, 2]
    assert "Bartek" not in column(ok(ala.get(path)), "rank")
    assert column(ok(bartek.post(f"{path}/join")), "status")["Bartek"] == "entered"


def test_someone_who_is_removed_stays_out_even_if_they_left_first(ala, bartek, celina):
    path = organise(ala)
    for caller, step in [(ala, "join"), (bartek, "join"), (celina, "join"), (celina, "leave")]:
        ok(caller.post(f"{path}/{step}"))
    for caller in (bartek, celina, bartek):
        assert ok(ala.post(f"{path}/remove", username=caller.user.username.upper()))["entrants"] == 1
        ok(caller.post(f"{path}/leave"))
        assert refusal(caller.post(f"{path}/join")) == (403, "removed_from_tournament")
    assert refusal(ala.post(f"{path}/remove", username="Nobody")) == (404, "not_found")
    assert refusal(ala.post(f"{path}/remove", username="Ala")) == (400, "invalid_request")


def test_only_the_organiser_directs(ala, bartek):
    path = organise(ala)
    ok(bartek.post(f"{path}/join"))
    for step in ("start", "cancel", "remove"):
        assert refusal(bartek.post(f"{path}/{step}", username="Bartek")) == (403, "not_the_organiser")
    assert refusal(ala.post(f"{path}/start")) == (409, "too_few_entrants")


def test_guests_bot_accounts_and_the_blocked_enter_only_where_they_may(ala, bartek):
    robot, guest = Caller(User.objects.create_user("Robo", owner=ala.user)), Caller.guest()
    usual, other = organise(ala), organise(ala, registered_only=True, allow_bot_accounts=True)
    assert refusal(robot.post(f"{usual}/join")) == (403, "bot_accounts_not_allowed")
    for caller in (guest, Caller(User.objects.create_user("Stray", owner=guest.user))):
        assert refusal(caller.post(f"{other}/join")) == (403, "registration_required")
    assert "bot_account" not in ok(guest.post(f"{usual}/join"))["standings"][0]
    assert ok(robot.post(f"{other}/join"))["standings"][0]["bot_account"] is True
    enter(other, 3)
    marked = [table.get("bot_accounts") for table in ok(ala.post(f"{other}/start"))["tables"]]
    assert sorted(marked, key=bool) == [None, ["Robo"]]
    ok(ala.put("/me/blocks/Bartek"))
    assert refusal(bartek.post(f"{usual}/join")) == (403, "blocked")
    assert ok(bartek.get("/tournaments"))["results"] == []


def test_one_person_holds_only_so_many(ala, bartek, celina, monkeypatch, settings):
    monkeypatch.setattr(creation, "MOST_ORGANISED", 1)
    monkeypatch.setattr(entries, "MOST_ENTERED", 1)
    first, second = organise(ala), organise(bartek)
    for caller in (ala, Caller(User.objects.create_user("Robo", owner=ala.user))):
        assert refusal(caller.post("/tournaments", **USUAL)) == (409, "too_many_tournaments")
    ok(celina.post(f"{first}/join"))
    assert refusal(celina.post(f"{second}/join")) == (409, "too_many_tournaments")
    ok(ala.post(f"{first}/cancel"))
    organise(ala)
    ok(celina.post(f"{second}/join"))
    settings.RATES = {**settings.RATES, "new_tournaments": "1/hour", "tournament_changes": "1/hour"}
    assert refusal(celina.post(f"{second}/leave")) == (429, "rate_limited")
    assert refusal(bartek.post("/tournaments", **USUAL)) == (429, "rate_limited")


def test_it_starts_at_its_time_or_is_called_off(ala, clock):
    full, thin, untimed = (
        organise(ala, starts_at=in_(hours=1)),
        organise(ala, starts_at=in_(hours=1)),
        organise(ala),
    )
    enter(full, 4), enter(thin, 2), enter(untimed, 3)
    clock.runs(minutes=59)
    assert read(ala, full)["status"] == "waiting"
    clock.runs(minutes=1)
    assert (read(ala, full)["status"], len(read(ala, full)["tables"])) == ("active", 2)
    assert (read(ala, thin)["status"], read(ala, thin)["reason"]) == ("cancelled", "too_few_entrants")
    assert read(ala, untimed)["status"] == "waiting"
    clock.runs(days=30)
    assert read(ala, untimed)["reason"] == "expired"
    assert refusal(ala.post(f"{untimed}/start")) == (409, "tournament_not_waiting")
    assert stored(untimed).due_at is None


def test_after_the_start_nobody_joins_and_starting_again_changes_nothing(ala, bartek):
    path, _ = started(ala, 4)
    before = ok(ala.get(path))
    assert refusal(bartek.post(f"{path}/join")) == (409, "tournament_not_waiting")
    assert ok(ala.post(f"{path}/start")) == before
