"""A table's terms, and who gets a seat at it."""

import pytest

from accounts.models import Block, User
from games import tasks
from games.models import Game
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, ME, OPEN, create, events, invite, kinds, rest, start, stored

BLOCKED = (403, "blocked")


@pytest.fixture
def robo(celina):
    return Caller(User.objects.create_user("Robo", owner=celina.user))


def statuses(caller, game):
    return [seat["status"] for seat in ok(caller.get(game))["seats"]]


def lobby(caller, query=""):
    return [f"/games/{game['id']}" for game in ok(caller.get(f"/games{query}"))["results"]]


def finished(host, *others, **options):
    game = start(host, *others, **options)
    for other in others:
        ok(other.post(f"{game}/resign"))
    return game


def offer_rematch(caller, game):
    return f"/games/{ok(caller.post(f'{game}/rematch'))['id']}"


class TestTitle:
    @pytest.mark.parametrize("title", ["<b>Liga</b> & %(name)s {0}", "شطرنج 👩‍👩‍👧", "ż" * 80])
    def test_it_comes_back_as_it_was_written(self, ala, bartek, title):
        game = create(ala, OPEN, title=f" {title} ", visibility="public")
        assert ok(ala.get(game))["title"] == ok(bartek.get("/games"))["results"][0]["title"] == title

    @pytest.mark.parametrize("title", ["x" * 81, "two\nlines", "a\u202eb", "a\x00b", 7])
    def test_a_bad_one_is_named(self, ala, title):
        assert ala.post("/games", seats=[ME, BOT], title=title).json()["field"] == "title"

    def test_it_is_kept_by_a_rematch_and_goes_with_its_authors_account(self, ala, bartek):
        game = finished(ala, bartek, title="Ours")
        assert ok(ala.post(f"{game}/rematch"))["title"] == "Ours"
        ala.user.delete()
        assert "title" not in ok(bartek.get(game))

    def test_another_players_rematch_does_not_copy_it(self, ala, bartek):
        game = finished(ala, bartek, title="Ours")
        assert "title" not in ok(bartek.post(f"{game}/rematch"))

    def test_one_that_release_1_has_left_with_no_author_is_removed(self, ala, bartek):
        orphan, kept = (create(host, OPEN, title="Mine") for host in (ala, bartek))
        Game.objects.filter(host=ala.user).update(host=None)
        tasks.prune_feeds()
        assert (stored(orphan).title, stored(kept).title) == ("", "Mine")


class TestGuests:
    def test_registered_only_keeps_them_out_on_every_way(self, ala):
        guest, refused = Caller.guest(), (403, "registration_required")
        game = create(ala, OPEN, visibility="public", registered_only=True)
        code = ok(ala.get(game))["invite"]["code"]
        assert (lobby(guest), lobby(Caller())) == ([], [game])
        assert refusal(guest.post(f"{game}/join")) == refused
        assert refusal(guest.post(f"{game}/join", invite=code)) == refused
        assert refusal(ala.put(f"{game}/seats/1", **invite(guest))) == refused
        assert refusal(ala.post("/games", seats=[ME, invite(guest)], registered_only=True)) == refused
        assert refusal(guest.post("/games", seats=[ME, OPEN], registered_only=True)) == refused

    def test_the_events_say_when_one_decides_the_rating(self, ala):
        guest, game = Caller.guest(), create(ala, OPEN, OPEN, visibility="public")
        assert ok(guest.post(f"{game}/join"))["rated"] is False
        ok(guest.post(f"{game}/leave"))
        joined, left = events(ala, game, after=1)
        assert (joined["rated"], left["rated"]) == (False, True)
        assert joined["text"] == f"{guest.user.username} joins. The game will not be rated."


class TestChangingASeat:
    def test_a_substitute_takes_the_seat_of_someone_who_never_answers(self, ala, bartek, celina):
        game = create(ala, invite(bartek))
        code = ok(ala.get(game))["invite"]["code"]
        assert refusal(celina.post(f"{game}/join", invite=code)) == (409, "game_full")
        assert ok(ala.put(f"{game}/seats/1", **OPEN)) == ok(ala.put(f"{game}/seats/1", **OPEN))
        (change,) = events(ala, game, after=1)
        assert (change["kind"], change["seat"], change["seat_status"]) == ("seat_changed", 1, "open")
        assert change["text"] == "Bartek no longer has a seat. Seat 2 is open."
        assert ok(bartek.get("/me/invitations"))["results"] == []
        assert refusal(bartek.post(f"{game}/join")) == (404, "not_found")
        assert ok(celina.post(f"{game}/join", invite=code))["status"] == "active"

    def test_someone_else_is_invited(self, ala, bartek, celina):
        game = create(ala, invite(bartek))
        assert ok(ala.put(f"{game}/seats/1", **invite(celina)))["seats"][1]["status"] == "invited"
        assert ok(celina.post(f"{game}/join"))["rated"] is True

    def test_a_bot_in_the_last_seat_starts_the_game_and_a_retry_is_harmless(self, ala):
        game = create(ala, OPEN)
        started = ok(ala.put(f"{game}/seats/1", kind="bot", level="hard"))
        assert (started["status"], "turn_seconds" in started) == ("active", False)
        assert ok(ala.put(f"{game}/seats/1", kind="bot", level="hard")) == started
        assert refusal(ala.put(f"{game}/seats/1", **OPEN)) == (409, "game_not_waiting")

    def test_a_bot_gives_way_and_its_event_still_names_it(self, ala):
        game = create(ala, OPEN, OPEN, visibility="public")
        ok(ala.put(f"{game}/seats/1", **BOT))
        assert ok(ala.put(f"{game}/seats/1", **OPEN))["rated"] is True
        assert events(ala, game)[1]["text"].startswith("Bot 2 (")
        assert stored(game).open_seats == 2

    def test_only_the_host_does_it_and_only_to_a_seat_that_is_not_taken(self, ala, bartek):
        game = create(ala, invite(bartek), OPEN)
        ok(bartek.post(f"{game}/join"))
        assert refusal(bartek.put(f"{game}/seats/2", **BOT)) == (403, "not_the_host")
        for taken in (0, 1):
            assert refusal(ala.put(f"{game}/seats/{taken}", **OPEN)) == (409, "seat_taken")
        assert refusal(ala.put(f"{game}/seats/3", **OPEN)) == (404, "not_found")
        for body, field in [
            (ME, "kind"),
            (invite(bartek), "username"),
            (invite(ala), "username"),
            ({"kind": "user", "username": "Nobody"}, "username"),
            ({"kind": "bot", "level": "godlike"}, "level"),
            ({"kind": "open", "level": "easy"}, "level"),
        ]:
            assert ala.put(f"{game}/seats/2", **body).json()["field"] == field
        assert kinds(ala, game) == ["created", "joined"]


class TestWhoMayInvite:
    @pytest.mark.parametrize(
        ("choice", "allowed"),
        [
            ("everyone", "guest stranger rival"),
            ("registered", "stranger rival"),
            ("played_with", "rival"),
            ("nobody", ""),
        ],
    )
    def test_the_choice_holds_for_a_new_game_and_a_changed_seat(self, ala, bartek, celina, choice, allowed):
        finished(bartek, ala)
        create(celina, invite(ala))  # An invitation is no game played.
        User.objects.filter(pk=ala.user.pk).update(invitations_from=choice)
        for name, host in {"guest": Caller.guest(), "stranger": celina, "rival": bartek}.items():
            for reply in (
                host.post("/games", seats=[ME, invite(ala)]),
                host.put(f"{create(host, OPEN)}/seats/1", **invite(ala)),
            ):
                assert reply.json().get("code") == (None if name in allowed else "invitation_refused")

    def test_a_guest_cannot_invite_by_way_of_a_bot_account(self, ala, bartek):
        User.objects.filter(pk=ala.user.pk).update(invitations_from="registered")
        for name, owner, code in [
            ("R1", Caller.guest().user, "invitation_refused"),
            ("R2", bartek.user, None),
        ]:
            bot = Caller(User.objects.create_user(name, owner=owner))
            assert bot.post("/games", seats=[ME, invite(ala)]).json().get("code") == code

    def test_a_guests_bot_account_is_kept_out_as_its_owner_is(self, ala):
        game = create(ala, OPEN, visibility="public", registered_only=True, allow_bot_accounts=True)
        bot = Caller(User.objects.create_user("R1", owner=Caller.guest().user))
        assert refusal(bot.post(f"{game}/join")) == (403, "registration_required")
        assert ok(bot.get("/games"))["results"] == []

    def test_it_holds_for_a_rematch_which_that_person_can_still_offer(self, ala, bartek):
        game = finished(ala, bartek)
        User.objects.filter(pk=bartek.user.pk).update(invitations_from="nobody")
        assert refusal(ala.post(f"{game}/rematch")) == (403, "invitation_refused")
        ok(bartek.post(f"{game}/rematch"))
        assert ok(ala.post(f"{game}/rematch"))["status"] == "active"


class TestBlocks:
    def test_the_hosts_block_ends_an_invitation(self, ala, bartek):
        game = create(ala, invite(bartek))
        code = ok(ala.get(game))["invite"]["code"]
        ok(ala.put("/me/blocks/Bartek"))
        assert statuses(ala, game) == ["joined", "open"]
        assert refusal(bartek.post(f"{game}/join")) == BLOCKED
        assert refusal(bartek.post(f"{game}/join", invite=code)) == BLOCKED
        assert refusal(ala.put(f"{game}/seats/1", **invite(bartek))) == BLOCKED

    @pytest.mark.parametrize("blocker_first", [True, False])
    def test_of_two_whom_a_third_invites_only_the_first_sits(self, ala, bartek, celina, blocker_first):
        ok(ala.put("/me/blocks/Bartek"))
        game = create(celina, invite(ala), invite(bartek))
        first, second = (ala, bartek) if blocker_first else (bartek, ala)
        ok(first.post(f"{game}/join"))
        assert refusal(second.post(f"{game}/join")) == BLOCKED

    def test_a_block_between_two_who_sit_takes_the_blocker_away(self, ala, bartek, celina):
        game = create(celina, OPEN, OPEN, OPEN, visibility="public")
        ok(ala.post(f"{game}/join")), ok(bartek.post(f"{game}/join"))
        ok(ala.put("/me/blocks/Bartek"))
        assert statuses(celina, game) == ["joined", "open", "joined", "open"]

    @pytest.mark.parametrize("filled", [False, True])
    def test_a_block_that_the_table_missed_is_found_at_the_start(self, ala, bartek, celina, filled):
        game = create(celina, OPEN, OPEN, OPEN, visibility="public")
        ok(ala.post(f"{game}/join")), ok(bartek.post(f"{game}/join"))
        Block.objects.create(blocker=ala.user, blocked=bartek.user)
        shown = ok(celina.post(f"{game}/fill") if filled else Caller.guest().post(f"{game}/join"))
        assert [seat.get("username") for seat in shown["seats"][:3]] == ["Celina", "Ala", None]
        assert shown["status"] == ("active" if filled else "waiting")

    def test_a_rematch_seats_no_two_with_a_block(self, ala, bartek, celina):
        game = finished(celina, ala, bartek)
        ok(ala.put("/me/blocks/Bartek"))
        assert refusal(bartek.post(f"{game}/rematch")) == BLOCKED
        ok(celina.post(f"{game}/rematch")), ok(ala.post(f"{game}/rematch"))
        assert refusal(bartek.post(f"{game}/rematch")) == BLOCKED

    def test_a_block_ends_a_rematch_on_offer(self, ala, bartek):
        offer = offer_rematch(ala, finished(ala, bartek, visibility="public"))
        ok(ala.put("/me/blocks/Bartek"))
        assert stored(offer).status == "aborted"

    def test_a_block_of_an_owner_holds_for_their_bot_accounts(self, ala, robo):
        seated = create(ala, OPEN, OPEN, visibility="public", allow_bot_accounts=True)
        ok(robo.post(f"{seated}/join"))
        ok(ala.put("/me/blocks/Celina"))
        assert statuses(ala, seated) == ["joined", "open", "open"]
        assert lobby(robo) == []
        assert refusal(robo.post(f"{seated}/join")) == BLOCKED
        assert refusal(robo.post("/games", seats=[ME, invite(ala)])) == BLOCKED


class TestRematch:
    @pytest.mark.parametrize("way", ["leave", "resign"])
    def test_declining_ends_the_offer(self, ala, bartek, celina, way):
        game = finished(ala, bartek, visibility="public")
        offer = offer_rematch(ala, game)
        ok(bartek.post(f"{offer}/{way}"))
        last = events(ala, offer)[-1]
        assert (last["kind"], last["reason"], last["cause"]) == ("aborted", "cancelled", "rematch_declined")
        assert lobby(celina) == []
        assert refusal(celina.post(f"{offer}/join")) == (409, "game_not_waiting")
        assert offer_rematch(bartek, game) != offer

    @pytest.mark.parametrize(("who", "way"), [(1, "leave"), (0, "cancel")])
    def test_the_finished_game_stops_naming_an_offer_that_has_ended(
        self, ala, bartek, django_capture_on_commit_callbacks, who, way
    ):
        game = finished(ala, bartek)
        offer, offered = offer_rematch(ala, game), ok(ala.get(game))
        with django_capture_on_commit_callbacks(execute=True):
            ok((ala, bartek)[who].post(f"{offer}/{way}"))
        shown = ok(ala.get(f"{game}?since={offered['version']}"))
        (ending,) = shown["events"]
        assert (ending["kind"], ending["rematch"]) == ("rematch_ended", offered["rematch"])
        assert "rematch" not in shown
        again = ok(bartek.post(f"{game}/rematch"))["id"]
        history = [ok(ala.get(f"{game}?at={offered['version'] + later}")) for later in range(-1, 3)]
        assert [then.get("rematch") for then in history] == [None, offered["rematch"], None, again]

    def test_the_end_of_one_offer_leaves_the_next_standing(
        self, ala, bartek, django_capture_on_commit_callbacks
    ):
        game = finished(ala, bartek)
        with django_capture_on_commit_callbacks(execute=True):
            ok(ala.post(f"{offer_rematch(ala, game)}/cancel"))
            again = ok(bartek.post(f"{game}/rematch"))["id"]
        assert ok(ala.get(game))["rematch"] == again

    @pytest.mark.parametrize("way", ["leaves", "declines", "is blocked"])
    def test_a_newcomer_to_it_does_not_end_it(self, ala, bartek, celina, way):
        game, newcomer = finished(ala, bartek, celina, visibility="public"), Caller.guest()
        celina.user.delete()
        offer = offer_rematch(ala, game)
        ok(
            ala.put(f"{offer}/seats/1", **invite(newcomer))
            if way == "declines"
            else newcomer.post(f"{offer}/join")
        )
        ok(
            ala.put(f"/me/blocks/{newcomer.user.username}")
            if way == "is blocked"
            else newcomer.post(f"{offer}/leave")
        )
        assert (stored(offer).status, statuses(ala, offer)) == ("waiting", ["invited", "open", "joined"])


class TestTheRightLink:
    @pytest.mark.parametrize(("ending", "reason"), [("fill", "it started"), ("cancel", "was cancelled")])
    def test_it_gives_the_reason_and_a_wrong_one_nothing(self, ala, bartek, anonymous, ending, reason):
        game = create(ala, OPEN)
        code = ok(ala.get(game))["invite"]["code"]
        ok(ala.post(f"{game}/{ending}"))
        for caller, refused in ((bartek, (404, "not_found")), (anonymous, (401, "not_authenticated"))):
            for path in (game, f"{game}/board.svg"):
                reply = caller.get(f"{path}?invite={code}")
                assert (refusal(reply), reason in reply.json()["detail"]) == (refused, True)
            unknown = caller.get("/games/00000000-0000-0000-0000-000000000000")
            assert caller.get(f"{game}?invite=wrong").json() == caller.get(game).json() == unknown.json()
        assert reason in bartek.post(f"{game}/join", invite=code).json()["detail"]

    def test_an_invitee_whom_a_bot_replaced_is_told_so(self, ala, bartek):
        game = create(ala, invite(bartek))
        ok(ala.post(f"{game}/fill"))
        for reply in bartek.get(game), bartek.get(game, {"If-None-Match": "*"}):
            assert refusal(reply) == (404, "not_found")
            assert reply.json()["detail"] == "You no longer have a seat in this game."


class TestBotAccounts:
    def test_one_takes_an_open_seat_only_where_that_is_allowed(self, ala, bartek, robo):
        closed = create(ala, OPEN, visibility="public")
        allowing = create(ala, OPEN, visibility="public", allow_bot_accounts=True)
        code = ok(ala.get(closed))["invite"]["code"]
        assert refusal(robo.post(f"{closed}/join", invite=code)) == (403, "bot_accounts_not_allowed")
        assert lobby(robo) == lobby(bartek, "?allow_bot_accounts=true") == [allowing]
        assert ok(robo.post(f"{allowing}/join"))["status"] == "active"

    def test_none_is_brought_in_after_a_person_has_sat_down(self, ala, bartek, robo):
        game = create(ala, invite(bartek), OPEN)
        ok(ala.put(f"{game}/seats/2", **invite(robo)))
        ok(ala.put(f"{game}/seats/2", **OPEN))
        ok(bartek.post(f"{game}/join"))
        assert refusal(ala.put(f"{game}/seats/2", **invite(robo))) == (403, "bot_accounts_not_allowed")

    def test_one_is_marked_everywhere_even_once_it_is_deleted(self, ala, robo):
        game = create(robo, invite(ala))
        (invitation,) = ok(ala.get("/me/invitations"))["results"]
        assert [seat.get("bot_account") for seat in invitation["seats"]] == [True, None]
        assert (invitation["seats"][0]["username"], invitation["allow_bot_accounts"]) == ("Robo", True)
        ok(ala.post(f"{game}/join"))
        rest(robo, game), rest(ala, game)
        told = events(ala, game)
        assert [event.get("bot_account") for event in told] == [True, None, None, True, None]
        assert told[3]["text"].startswith("Robo (bot account) plays")
        assert "Robo (bot account)" in ala.get(f"{game}/board.svg").text
        robo.user.delete()
        seat = ok(ala.get(f"{game}/record"))["seats"][0]
        assert (seat["bot_account"], seat["name"]) == (True, "A former player (bot account)")
