"""Each action, pressed twice in the admin by a moderator who is no superuser."""

from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from games.chat.selectors import silenced_until
from games.moderation import actions, presentation
from games.moderation.models import Decision, Report
from tests.api import Caller, ok, refusal
from tests.games.chat.support import give_address, listen, notices, say, texts, unread
from tests.games.moderation.support import QUEUE, Moderator, kinds_told, report, told
from tests.games.support import assert_log_gives_snapshot, kinds, stored
from tests.races import together


def logged():
    return list(Decision.objects.order_by("id").values_list("kind", "moderator_name", "subject_name"))


def test_every_action_on_someone_has_its_words():
    assert actions.ACTIONS.keys() - presentation.TEXTS.keys() == {"dismiss", "close", "reopen"}


@pytest.mark.slow
def test_a_dismissal_is_told_to_the_reporter_alone_and_can_be_undone(case, marta, ala, bartek):
    marta.press(case, "dismiss", note="Banter")
    assert [(each["kind"], each["note"], each["report"]) for each in told(ala)] == [
        ("report_dismissed", "Banter", case)
    ]
    assert "Rude to me" not in marta.page()
    marta.press(case, "reopen")
    assert ("Rude to me" in marta.page(), Report.objects.get().closed_at) == (True, None)
    marta.press(case, "close")
    assert (kinds_told(ala), told(bartek)) == (["report_dismissed", "report_upheld"], [])
    assert logged() == [(kind, "Marta", "") for kind in ("dismiss", "reopen", "close")]


def test_a_removed_message_is_gone_for_all_and_closes_every_report_of_it(
    case, insult, game, marta, ala, bartek, celina
):
    ok(report(celina, message=insult))
    heard = listen(celina)
    marta.press(case, f"remove_message:{insult}", note="No goats")
    assert (texts(bartek, game), unread(ala, game)) == (["Hello"], 0)
    assert [data["kind"] for data in heard()] == ["chat_changed"]
    assert [(each["kind"], each["message"], each["note"]) for each in told(bartek)] == [
        ("remove_message", insult, "No goats")
    ]
    assert kinds_told(ala) == kinds_told(celina) == ["report_upheld"]
    assert told(ala)[0].keys() == {"id", "kind", "text", "at", "report"}
    assert ok(bartek.get("/me/export"))["chat"]["messages"][0]["removed"] is True
    marta.press(case, "restore_message")
    assert len(texts(ala, game)) == 2
    assert logged() == [("remove_message", "Marta", "Bartek"), ("restore_message", "Marta", "Bartek")]


def test_a_silence_lasts_its_time_or_until_it_is_lifted(case, game, marta, bartek):
    marta.press(case, "silence", silence_seconds=3600)
    assert refusal(say(bartek, game)) == (403, "silenced")
    assert ok(bartek.get(f"{game}/chat"))["silenced_until"] == told(bartek)[0]["until"]
    with time_machine.travel(timezone.now() + timedelta(minutes=59)):
        assert say(bartek, game).status_code == 403
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        ok(say(bartek, game))
    assert "Silence for" not in marta.page("?status=all")
    marta.press(case, "lift_silence")
    assert "Silence for 1 day" in marta.page("?status=all")
    ok(say(bartek, game))
    assert "Nothing was done" in marta.press(case, "silence", silence_seconds=10**15)
    assert kinds_told(bartek) == ["silence", "lift_silence"]


def test_a_silenced_person_plays_on_but_writes_no_title_or_tournaments_name(case, marta, bartek):
    marta.press(case, "silence")
    seats = [{"kind": "me"}, {"kind": "user", "username": "Ala"}]
    assert refusal(bartek.post("/games", seats=seats, title="You goat")) == (403, "silenced")
    assert refusal(bartek.post("/tournaments", name="Ala is a goat", format="swiss")) == (403, "silenced")
    ok(bartek.post("/games", seats=seats))


def test_a_rename_can_be_undone(case, game, marta, ala, bartek):
    assert "taken" in marta.press(case, "rename", new_name="ala")
    marta.press(case, "rename")
    name = ok(ala.get(f"{game}/messages"))["results"][1]["username"]
    assert name.startswith("player-")
    assert f"from Bartek to {name}" in told(bartek)[0]["text"]
    marta.press(case, "restore_name")
    assert (User.objects.named("Bartek"), kinds_told(bartek)) == (bartek.user, ["rename", "restore_name"])


def test_a_suspended_person_is_told_why_with_or_without_an_address(case, marta, bartek):
    give_address(bartek)
    marta.press(case, "suspend", note="Threats")
    assert "Threats" in bartek.get("/me/moderation").json()["detail"]
    (notice,) = notices(bartek, "moderation")
    assert notice.text == "A moderator has suspended your account.\n\nThe moderator writes: Threats"
    marta.press(case, "reinstate")
    assert kinds_told(bartek) == ["suspend", "reinstate"]


def test_a_clock_is_extended_once_a_seat_forfeited_and_a_game_voided(case, game, marta, ala, bartek, celina):
    before = stored(game)
    give_address(celina)
    marta.press(case, "extend_clock", extend_clock_seconds=600)
    assert stored(game).deadline == before.deadline + timedelta(minutes=10)
    marta.press(case, f"forfeit:{bartek.user.pk}")
    marta.press(case, "void")
    assert kinds(ala, game, before.version) == ["clock_extended", "forfeited", "aborted"]
    assert kinds_told(bartek) == ["extend_clock", "forfeit", "void"]
    assert kinds_told(celina) == ["extend_clock", "void"]
    assert (len(notices(celina, "moderation")), notices(celina, "game_cancelled")) == (2, [])
    assert_log_gives_snapshot(stored(game))
    assert not any(name.startswith(("forfeit", "void", "extend")) for name in marta.buttons(case))


@pytest.mark.slow
def test_a_title_is_removed_and_restored(case, game, marta, ala, bartek):
    marta.press(case, "remove_title")
    assert "title" not in ok(ala.get(game))
    marta.press(case, "restore_title")
    assert ok(ala.get(game))["title"] == "Rude title"
    assert kinds_told(bartek) == ["remove_title", "restore_title"]


@pytest.mark.slow
def test_a_tournaments_name_is_removed_and_restored(marta, ala, bartek):
    id = ok(bartek.post("/tournaments", name="Rude cup", format="swiss", visibility="public"))["id"]
    case = ok(report(ala, about="title", tournament=id))["id"]
    marta.press(case, "remove_tournament_name")
    assert "Rude cup" != ok(ala.get(f"/tournaments/{id}"))["name"] in told(bartek)[0]["text"]
    marta.press(case, "restore_tournament_name")
    assert (ok(ala.get(f"/tournaments/{id}"))["name"], len(told(bartek))) == ("Rude cup", 2)


@pytest.mark.slow
def test_a_bot_accounts_owner_is_told_and_their_silence_covers_it(marta, ala, bartek):
    robot = User.objects.create_user("Robo", owner=bartek.user)
    marta.press(ok(report(ala, "Robo"))["id"], "suspend")
    assert told(bartek)[0]["text"].startswith("This is about your bot account Robo. ")
    marta.press(ok(report(ala))["id"], "silence")
    assert silenced_until(robot) > timezone.now()


def test_a_decision_comes_on_the_stream_and_in_the_readers_language(
    case, marta, bartek, django_capture_on_commit_callbacks
):
    heard, plain = listen(bartek, "moderation"), listen(bartek, "")
    with django_capture_on_commit_callbacks(execute=True):
        marta.press(case, "rename")
    assert (heard(), plain()) == ([{"kind": "moderation", "decision": told(bartek)[0]}], [])
    polish = ok(bartek.get("/me/moderation", {"Accept-Language": "pl"}))["results"][0]["text"]
    assert polish.startswith("Moderator zmienił")


def test_an_action_that_cannot_be_told_is_not_done(case, marta):
    value = marta.button(case, "rename")
    with mock.patch("accounts.notices.outbox.post", side_effect=KeyError), pytest.raises(KeyError):
        marta.send(case, value)
    assert (bool(User.objects.named("Bartek")), logged(), Report.objects.get().status) == (True, [], "open")


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_two_moderators_at_one_moment_act_once(case, game, marta):
    other, deadline = Moderator("Olek"), stored(game).deadline
    value = marta.button(case, "extend_clock")
    together(lambda: marta.send(case, value), lambda: other.send(case, value))
    assert (stored(game).deadline - deadline, len(logged())) == (timedelta(days=1), 1)


@pytest.mark.slow
def test_a_moderator_opens_a_case_that_nobody_reported(game, insult, marta):
    form = {"reason": "The club's network is down", "game": stored(game).pk}
    assert "Name a person" in marta.browser.post(f"{QUEUE}add/", {"reason": "x"}).text
    assert marta.browser.post(f"{QUEUE}add/", {**form, "game": "7", "username": "Nobody"}).status_code == 200
    assert marta.browser.post(f"{QUEUE}add/", form).status_code == 302
    case = Report.objects.get().pk
    assert "goat" not in marta.page(f"{case}/change/")
    assert (marta.press(case, "extend_clock")[:4], told(Caller(marta.user))) == ("Done", [])
