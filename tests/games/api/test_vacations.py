from tests.api import Caller, ok
from tests.games.support import BOT, OPEN, create, invite, start


def test_going_on_vacation_names_the_games_that_run_on(ala, bartek, celina):
    strict = start(ala, bartek, allow_vacation=False)
    live = start(bartek, ala, turn_seconds=60)
    waiting = create(ala, OPEN, turn_seconds=7200, allow_vacation=False)
    start(ala, bartek), start(ala, BOT, allow_vacation=False), create(bartek, invite(ala), turn_seconds=60)
    ok(ala.post(f"{start(ala, bartek, celina, turn_seconds=60)}/resign"))
    for reply in ok(ala.get("/me/vacation")), ok(ala.put("/me/vacation")):
        assert [f"/games/{game['id']}" for game in reply["running_on"]] == [live, waiting, strict]
        assert reply["running_on_count"] == 3
    assert ok(celina.delete("/me/vacation"))["running_on_count"] == 1


def test_a_token_that_may_not_read_learns_only_how_many_run_on(ala, bartek):
    start(ala, bartek, allow_vacation=False)
    reply = ok(Caller(ala.user, scopes=["play"]).put("/me/vacation"))
    assert reply["running_on_count"] == 1 and "running_on" not in reply
