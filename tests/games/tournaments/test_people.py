"""What people are told, and what becomes of their tournaments with their accounts."""

from unittest import mock

import pytest
from django.utils import translation

from accounts import services, signals
from accounts.models import User
from accounts.notices import kinds
from accounts.notices.models import Delivery
from games.tournaments.models import Entrant, Tournament
from games.tournaments.services import accounts, news
from tests.api import Caller, ok
from tests.games.test_streams import connect, parse
from tests.games.tournaments.support import (
    as_,
    column,
    direct,
    enter,
    game_of,
    organise,
    play_out,
    read,
    running,
    started,
    stored,
    win,
)


def reachable():
    User.objects.update(email="someone@example.org", reachable=True)


def told(username):
    """What would be sent now."""
    direct()
    queued = Delivery.objects.filter(user__username=username, kind__startswith="tournament").order_by(
        "created_at"
    )
    return list(filter(None, (kinds.composers[row.kind](row.user, row.facts) for row in queued)))


def test_everyone_hears_of_their_table_and_of_their_place(ala, monkeypatch):
    monkeypatch.setattr(news, "PEOPLE_AT_ONCE", 3)
    path = organise(ala, rounds=1)
    enter(path, 3)
    reachable()
    shown = ok(ala.post(f"{path}/start"))
    (table,), resting = shown["tables"], shown["byes"][0]["username"]
    (notice,) = told(table["usernames"][0])
    assert notice.text == "Round 1 of 1 in “Winter cup” has begun. You play at table 1."
    assert notice.url.endswith(table["game"]) and notice.data["tournament"] == shown["id"]
    assert "You have a bye" in told(resting)[0].text
    assert [notice.url for notice in told("Ala")] == [shown["url"]]
    win(table)
    assert [notice.text for notice in told(max(table["usernames"]))] == [
        "“Winter cup” has finished. Your place: 3 of 3."
    ]
    with translation.override("pl"):
        assert "zakończony" in told("Ala")[0].text


def test_being_removed_and_a_cancellation_are_told_with_their_cause(ala):
    path = organise(ala)
    removed, other = enter(path, 2)
    reachable()
    ok(ala.post(f"{path}/remove", username=removed))
    ok(ala.post(f"{path}/cancel"))
    assert [notice.text for notice in told(removed)] == ["You have been removed from “Winter cup”."]
    assert "Its organiser called it off." in told(other)[0].text


def test_a_cancelled_league_is_one_notice_and_not_one_for_each_game(ala):
    path, people = started(ala, 3, format="league")
    reachable()
    ok(ala.post(f"{path}/cancel"))
    assert [row.kind for row in Delivery.objects.filter(user=people[min(people)])] == ["tournament_over"]


def test_only_a_stream_that_asks_hears_of_tournaments(ala):
    (_, plain), (_, asking) = connect(ala), connect(ala, query="?include=tournaments")
    path, _ = started(ala, 4, rounds=2)
    about = {"kind": "tournament", "tournament": play_out(ala, path)["id"]}
    assert [data for _, data in parse(asking.read())] == [
        about | {"change": change, "round": round}
        for change, round in [("round", 1), ("round", 2), ("finished", 2)]
    ]
    assert plain.read() == b""


def test_the_export_has_what_one_organises_and_ones_own_standing(ala):
    path, people = started(ala, 4, rounds=1)
    shown = play_out(ala, path)
    (own,) = ok(as_(min(people)).get("/me/export"))["tournaments"]
    assert (own["tournament"]["id"], own["standing"]["points"], "joined_at" in own) == (shown["id"], 12, True)
    assert [list(each) for each in ok(ala.get("/me/export"))["tournaments"]] == [["tournament"]]


def test_the_organisers_address_hash_is_exported_and_kept_only_until_the_end(ala):
    path, _people = started(ala, 4, rounds=1)
    (own,) = ok(ala.get("/me/export"))["tournaments"]
    assert own["address_hash"] in stored(path).share
    play_out(ala, path)
    assert stored(path).share == ""


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("end", [services.close, services.suspend, User.delete])
def test_it_runs_on_without_an_entrant_and_its_organiser(ala, anonymous, end):
    path, people = started(ala, 4, rounds=2)
    waiting, name = organise(ala), min(people)
    ok(as_(name).post(f"{waiting}/join"))
    end(people[name]), end(ala.user)
    shown = play_out(anonymous, path)
    assert (shown["status"], shown["round"], len(shown["byes"])) == ("finished", 2, 1)
    last = next(row for row in shown["standings"] if row["status"] == "left")
    assert (last["username"], last["points"]) == (name if end is services.suspend else "", 0)
    assert (name in str(shown), "Ala" in str(shown)) == (end is services.suspend,) * 2
    assert (read(anonymous, waiting)["reason"], stored(waiting).field_size) == ("organiser_gone", 0)


def test_a_suspension_that_no_signal_has_told_is_found_at_the_pairing(ala):
    path, people = started(ala, 4, rounds=2)
    for table in ok(ala.get(path))["tables"]:
        win(table)
    User.objects.filter(username=min(people)).update(is_active=False)
    shown = read(ala, path)
    assert (column(shown, "status")[min(people)], len(running(shown))) == ("left", 1)


def merge(guest, caller):
    User.objects.filter(pk=guest.user.pk).update(is_active=False)
    for _ in range(2):
        signals.guest_merging.send(User, guest=guest.user, user=caller.user)
    services.close(guest.user)


def test_a_guests_entries_and_tournaments_move_to_the_account(ala, bartek):
    guest = Caller.guest()
    own, entered, banned = organise(guest), organise(ala), organise(ala)
    for path in (entered, banned):
        ok(guest.post(f"{path}/join"))
    ok(bartek.post(f"{entered}/join")), ok(bartek.post(f"{entered}/leave"))
    ok(ala.post(f"{banned}/remove", username=guest.user.username))
    merge(guest, bartek)
    assert (ok(bartek.get(own))["you_organise"], read(bartek, own)["status"]) == (True, "waiting")
    assert column(read(ala, entered), "status") == {"Bartek": "entered"}
    assert ok(bartek.get(banned))["your_status"] == "removed"


def test_someone_who_entered_twice_keeps_the_accounts_entry(ala, bartek):
    guest, path = Caller.guest(), organise(ala, format="league")
    enter(path, 2)
    ok(guest.post(f"{path}/join")), ok(bartek.post(f"{path}/join"))
    tables = ok(ala.post(f"{path}/start"))["tables"]
    merge(guest, bartek)
    assert column(read(ala, path), "status")[""] == "left"
    for table in tables:
        assert game_of(table).is_over == (guest.user.username in table["usernames"])
    assert Entrant.objects.get(user=bartek.user).status == "entered"


def test_it_runs_on_without_those_whom_release_1_has_deleted(ala):
    path, people = started(ala, 4, rounds=2)
    waiting, leaver = organise(ala), max(people)
    for table in running(read(ala, path)):
        win(table)
    with mock.patch.object(signals.account_closing, "send"), mock.patch.object(accounts, "withdraw"):
        gone = [ala.user.pk, people[leaver].pk]
        for user in (ala.user, people[leaver]):
            services.close(user)
    Tournament.objects.update(organiser=gone[0])
    stored(path).entrants.filter(user=None).update(user=gone[1])
    shown = play_out(Caller(), path)
    assert (shown["status"], "organiser" in shown, len(shown["standings"])) == ("finished", False, 4)
    assert stored(path).entrants.get(user=None).status == Entrant.Status.LEFT
    assert stored(waiting).status == "cancelled"
