"""Who may see and do what in the admin, and what a reported person can learn."""

from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.moderation import tasks
from games.moderation.actions import ACTIONS
from games.moderation.models import Decision, Report
from tests.api import Caller, ok
from tests.games.chat.support import ODD_TEXTS, give_address, listen, notices, say
from tests.games.moderation.support import QUEUE, Moderator, report
from tests.games.support import start, stored

LOG = "/admin/moderation/decision/"


def grant(*codenames):
    Group.objects.get().permissions.set(Permission.objects.filter(codename__in=codenames))


def kinds_offered(moderator, case):
    return {name.partition(":")[0] for name in moderator.buttons(case)}


def test_each_action_needs_its_own_permission(case, marta):
    buttons = marta.buttons(case)
    permissions = {name: ACTIONS[name.partition(":")[0]].permission for name in buttons}
    assert set(permissions.values()) == {action.permission for action in ACTIONS.values()}
    for permission in set(permissions.values()):
        grant("view_report", permission)
        assert marta.buttons(case).keys() == {name for name in buttons if permissions[name] == permission}
        grant("view_report", *set(permissions.values()) - {permission})
        for name in buttons:
            assert permissions[name] != permission or marta.send(case, buttons[name]).status_code == 403
    assert not Decision.objects.exists()


def test_the_pages_are_shut_to_all_but_moderators(case, marta, ala):
    value, player, tokenless = marta.button(case, "suspend"), Client(), Client(enforce_csrf_checks=True)
    player.force_login(ala.user)
    tokenless.force_login(marta.user)
    assert tokenless.post(f"{QUEUE}{case}/decide/", {"action": value}).status_code == 403
    assert marta.browser.get(f"{QUEUE}{case}/decide/", {"action": value}).status_code == 405
    for path in (f"{QUEUE}{case}/delete/", "/admin/accounts/user/", "/admin/games/game/"):
        assert marta.browser.get(path).status_code == 403
    grant("suspend_person")
    for browser, status in [(Client(), 302), (player, 302), (marta.browser, 403)]:
        for path in (QUEUE, f"{QUEUE}{case}/change/", f"{QUEUE}add/", LOG):
            assert browser.get(path).status_code == status
        assert browser.post(f"{QUEUE}{case}/decide/", {"action": value}).status_code == status
    assert not Decision.objects.exists()


def test_the_log_shows_each_decision_and_cannot_be_changed(case, marta, admin_client):
    marta.press(case, "rename", new_name="Kind", note="<i>Be nice</i>")
    id = Decision.objects.get().pk
    for page in (marta.browser.get(LOG).text, marta.browser.get(f"{LOG}{id}/change/").text):
        assert all(part in page for part in ("Marta", "“Bartek” to “Kind”", "&lt;i&gt;Be nice"))
    for path in (f"{LOG}{id}/change/", f"{LOG}{id}/delete/", f"{LOG}add/", f"{QUEUE}{case}/delete/"):
        assert admin_client.post(path, {"post": "yes"}).status_code == 403


def test_the_reported_person_never_learns_who_it_was(bartek, marta, django_capture_on_commit_callbacks):
    give_address(bartek)
    heard, before = listen(bartek, "messages,seen,moderation"), ok(bartek.get("/me/export"))["moderation"]
    case = ok(report(Caller.named("Zofia"), reason="I am Zofia"))["id"]
    assert (heard(), ok(bartek.get("/me/export"))["moderation"]) == ([], before)
    with django_capture_on_commit_callbacks(execute=True):
        marta.press(case, "dismiss", note="Sorry, Zofia")
        marta.press(case, "silence")
    learnt = [heard(), notices(bartek, "moderation"), ok(bartek.get("/me/export"))["moderation"]["decisions"]]
    assert list(map(len, learnt)) == [1, 1, 1]
    assert "Zofia" not in str(learnt)
    assert "report" not in str(learnt)


def test_nor_does_a_moderator_who_is_reported(ala, marta):
    other = Moderator("Olek")
    User.objects.filter(pk=marta.user.pk).update(is_superuser=True)
    case = ok(report(ala, "Marta"))["id"]
    other.press(case, "dismiss", note="Sorry, Ala")
    assert marta.browser.get(f"{QUEUE}{case}/change/").status_code == 404
    assert marta.send(case, other.button(case, "reopen")).status_code == 404
    assert "Rude to me" not in marta.page("?status=all&q=Ala")
    assert "Sorry" not in marta.browser.get(LOG).text
    Report.objects.update(closed_at=timezone.now() - timedelta(days=181))
    tasks.prune()
    assert "Sorry" not in marta.browser.get(LOG).text


def test_a_moderator_cannot_act_on_staff_or_on_a_game_of_their_own(ala, bartek, marta):
    other = Moderator("Olek")
    case = ok(report(ala, "Olek"))["id"]
    assert kinds_offered(marta, case) == {"dismiss", "close"}
    marta.send(case, f"0 suspend:{other.user.pk}")
    game = stored(start(ala, bartek, Caller(marta.user)))
    own = ok(report(ala, game=str(game.pk)))["id"]
    assert kinds_offered(other, own) - kinds_offered(marta, own) == {"forfeit", "extend_clock", "void"}
    marta.send(own, "0 void")
    assert not Decision.objects.exists()
    User.objects.filter(pk=marta.user.pk).update(is_superuser=True)
    assert "suspend" in kinds_offered(marta, case)


def test_nor_on_a_game_of_their_bot_account(ala, bartek, marta):
    robot = Caller(User.objects.create_user("Robo", owner=marta.user))
    game = stored(start(ala, bartek, robot))
    offered = kinds_offered(marta, ok(report(ala, game=str(game.pk)))["id"])
    assert ("silence" in offered, offered & {"forfeit", "extend_clock", "void"}) == (True, set())


def test_in_the_admin_peoples_text_is_text(ala, bartek, marta):
    game = start(bartek, ala, title="<script>alert(1)</script>")
    ids = [ok(say(bartek, game, text))["id"] for text in ODD_TEXTS]
    case = ok(report(ala, message=ids[3], reason=ODD_TEXTS[3]))["id"]
    for page, copies in [(marta.page(), 2), (marta.page(f"{case}/change/"), 3)]:
        assert (page.count("&lt;script&gt;alert(1)"), "<script>alert" in page) == (copies, False)
    assert ODD_TEXTS[1] in page


def test_the_command_appoints_and_removes_a_moderator(marta):
    call_command("moderator", "marta", "--remove", stdout=StringIO())
    assert marta.browser.get(QUEUE).status_code == 302
    with pytest.raises(CommandError, match="No registered person"):
        call_command("moderator", Caller.guest().user.username)
