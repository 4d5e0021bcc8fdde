from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import services
from games.moderation import reporting, tasks
from games.moderation.models import Decision, Recipient, Report
from tests.api import Caller, ok, refusal
from tests.games.chat.support import say
from tests.games.moderation.support import kinds_told, report
from tests.games.support import BOT, OPEN, create, invite, start, stored
from tests.races import together

NOT_FOUND = (404, "not_found")


def kept_texts():
    return [copy["text"] for copy in Report.objects.latest("id").evidence.get("messages", ())]


def test_a_person_a_name_a_title_or_a_message_can_be_reported(ala, game, insult):
    id = str(stored(game).pk)
    asked = [{}, {"about": "name"}, {"about": "title", "game": id}, {"game": id, "message": insult}]
    replies = [report(ala, "bartek", **fields) for fields in asked]
    assert {(reply.status_code, reply.json()["username"]) for reply in replies} == {(201, "Bartek")}
    assert [reply.json()["about"] for reply in replies] == ["person", "name", "title", "message"]
    assert ok(ala.get("/me/export"))["moderation"]["reports"] == [reply.json() for reply in replies]


def test_a_bad_report_names_its_fault(ala, game, insult):
    for fields, field in [
        ({"username": "Ala"}, "username"),
        ({"username": "Celina", "message": insult}, "username"),
        ({"username": "Celina", "about": "title", "game": str(stored(game).pk)}, "username"),
        ({"reason": " "}, "reason"),
        ({"reason": "x" * 2001}, "reason"),
        ({"reason": "a\x00"}, "reason"),
        ({"about": "message"}, "message"),
        ({"about": "title"}, "game"),
        ({"game": "7"}, "game"),
        ({"message": 2**63}, "message"),
    ]:
        assert report(ala, **fields).json()["field"] == field
    assert (refusal(report(ala, "Nobody")), Report.objects.count()) == (NOT_FOUND, 0)


def test_only_what_the_reporter_can_see_is_reported(ala, bartek, game, insult):
    stranger = Caller.guest()
    hidden, unknown = report(stranger, message=insult), report(stranger, message=insult + 99)
    assert (refusal(hidden), hidden.content) == (NOT_FOUND, unknown.content)
    assert refusal(report(stranger, game=str(stored(game).pk))) == NOT_FOUND
    assert refusal(report(ala, message=insult, game=str(stored(start(ala, BOT)).pk))) == NOT_FOUND
    secret = ok(bartek.post("/tournaments", name="Ours", format="swiss", visibility="private"))["id"]
    assert refusal(report(stranger, tournament=secret)) == NOT_FOUND


def test_a_spectators_report_copies_no_messages(ala, bartek, celina):
    game = start(ala, bartek, visibility="public")
    message = ok(say(bartek, game, "between us"))["id"]
    assert refusal(report(celina, message=message)) == NOT_FOUND
    ok(report(celina, game=str(stored(game).pk)))
    assert kept_texts() == []
    ok(report(ala, game=str(stored(game).pk)))
    assert kept_texts() == ["between us"]


def test_someone_who_has_blocked_and_left_can_report_what_they_saw(ala, bartek):
    game = create(bartek, invite(ala), OPEN)
    seen = ok(say(bartek, game))["id"]
    ok(ala.put("/me/blocks/Bartek"))  # Which declines the invitation.
    unseen = ok(say(bartek, game))["id"]
    assert (report(ala, message=seen).status_code, refusal(report(ala, message=unseen))) == (201, NOT_FOUND)


@pytest.mark.parametrize("kind", ["bot", "open"])
def test_a_host_who_takes_a_seat_back_can_still_be_reported(ala, bartek, kind):
    game = create(bartek, invite(ala), OPEN, title="An insult")
    seen = ok(say(bartek, game))["id"]
    ok(bartek.put(f"{game}/seats/1", kind=kind))
    unseen = ok(say(bartek, game))["id"]
    assert (report(ala, message=seen).status_code, refusal(report(ala, message=unseen))) == (201, NOT_FOUND)
    ok(report(ala, about="title", game=game.rpartition("/")[2]))


def test_the_context_is_the_messages_around_it(ala, bartek, game, monkeypatch):
    monkeypatch.setattr(reporting, "CONTEXT_BEFORE", 2)
    monkeypatch.setattr(reporting, "CONTEXT_AFTER", 1)
    ids = [ok(say(bartek, game, str(number)))["id"] for number in range(6)]
    ok(report(ala, message=ids[3]))
    assert kept_texts() == ["1", "2", "3", "4"]


def test_the_same_report_again_brings_what_the_person_has_written_since(ala, bartek, game, insult):
    def file():
        return ok(report(ala, game=game.rpartition("/")[2]))["id"]

    first = file()
    ok(say(ala, game, "Stop it"))
    assert file() == first
    ok(say(bartek, game, "Worse"))
    assert (first != file() == file(), kept_texts()[-1]) == (True, "Worse")


def test_evidence_outlives_removal_renaming_and_deletion(case, insult, marta, ala, bartek):
    for action in (f"remove_message:{insult}", "rename", "remove_title"):
        assert marta.press(case, action).startswith("Done")
    for caller in (ala, bartek):
        services.close(caller.user)
    page = marta.page(f"{case}/change/")
    for kept in ("Reported as <b>Bartek</b>", "&lt;b&gt;You goat", "Hello", "Rude title", "has been deleted"):
        assert kept in page
    assert not Recipient.objects.exists()


def test_a_report_is_filed_once_and_within_limits(ala, bartek, marta, settings, monkeypatch):
    settings.RATES = {**settings.RATES, "reports": "4/hour"}
    monkeypatch.setattr(reporting, "MAX_OPEN_REPORTS", 2)
    first = ok(report(ala, key="k"))
    assert ok(report(ala)) == ok(report(ala, key="k")) == first
    assert refusal(report(ala, key="k", reason="Other")) == (422, "idempotency_key_reused")
    marta.press(first["id"], "dismiss")
    assert ok(report(ala, key="k"))["id"] == first["id"] != ok(report(ala))["id"]
    ok(report(ala, reason="Second"))
    assert refusal(report(ala, reason="Third")) == (409, "too_many_reports")
    assert refusal(report(ala, reason="Fourth")) == (429, "rate_limited")


@pytest.mark.django_db(transaction=True)
def test_racing_retries_file_one_report(ala, bartek):
    devices = [Caller(ala.user) for _ in range(3)]
    ids = together(*(lambda device=device: ok(report(device, key="k"))["id"] for device in devices))
    assert ids == [Report.objects.get().pk] * 3


@pytest.mark.slow
def test_reports_and_the_log_are_kept_for_the_stated_times(ala, bartek, marta):
    def days_ago(days):
        return days and timezone.now() - timedelta(days=days)

    for filed, closed in [(364, None), (366, None), (200, 179), (200, 181)]:
        id = ok(report(ala, reason=f"{filed} {closed}"))["id"]
        marta.send(id, f"0 silence:{bartek.user.pk}")
        Report.objects.filter(pk=id).update(created_at=days_ago(filed), closed_at=days_ago(closed))
        Decision.objects.filter(report=id).update(created_at=days_ago(filed))
    tasks.prune()
    assert sorted(Report.objects.values_list("reason", flat=True)) == ["200 179", "364 None"]
    assert (kinds_told(bartek), kinds_told(ala)) == (["silence"] * 3, ["report_upheld"] * 2)


@pytest.mark.slow
def test_a_guests_record_follows_a_merge(ala, bartek, marta):
    guest = Caller.guest()
    own, against = ok(report(guest))["id"], ok(report(bartek, guest.user.username))["id"]
    marta.press(against, "silence")
    ok(ala.post("/me/merge", guest_token=guest.token))
    marta.press(own, "dismiss")
    marta.press(against, "lift_silence")
    assert kinds_told(ala) == ["silence", "report_dismissed", "lift_silence"]
