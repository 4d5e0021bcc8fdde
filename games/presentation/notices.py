"""The words of games' notices. They are chosen as a notice is sent, and None drops a stale one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User, times
from accounts.notices import outbox
from fivepeaks.core.encoding import present
from games.models import Cause, Game, Seat
from games.presentation import events, games
from games.presentation.seats import name_of, name_of_user
from games.services import clocks, selectors


@dataclass(frozen=True)
class Occasion:
    user: User
    game: Game
    seats: list[Seat]
    #: The user's, if they still have one.
    seat: Seat | None
    facts: dict[str, Any]

    @property
    def others(self) -> str:
        return ", ".join(name_of(other) for other in self.seats if other is not self.seat)

    @property
    def host(self) -> str:
        return name_of_user(self.game.host)

    @property
    def subject(self) -> str:
        """The name of the person whom the notice is about."""
        return name_of_user(User.objects.filter(pk=self.facts["about"]).first())


#: A subject and a text.
Wording = tuple[str, str] | None


def turn_of(game: Game) -> str:
    return game.turn_started_at.isoformat() if game.turn_started_at else ""


def compose(word: Callable[[Occasion], Wording], user: User, facts: dict[str, Any]) -> outbox.Message | None:
    game = selectors.listed_games().filter(pk=facts["game"]).first()
    if game is None:
        return None
    seats = list(game.seats.all())
    seat = selectors.seat_of(seats, user)
    if not (seat or word is invitee_replaced) or not (
        wording := word(Occasion(user, game, seats, seat, facts))
    ):
        return None
    subject, text = wording
    if game.title:
        text += " " + _("Table: “%s”.") % game.title
    data = present(
        game=str(game.pk),
        version=game.version,
        seat=seat.number if seat else None,
        deadline=game.deadline_text if game.awaiting_id == user.pk else None,
        rematch_of=facts.get("rematch_of"),
    )
    return outbox.Message(subject, text, games.page_url(game.pk), data, collapse_key=str(game.pk))


def your_turn(now: Occasion) -> Wording:
    game = now.game
    if game.awaiting_id != now.user.pk or turn_of(game) != now.facts["turn"]:
        return None
    sentences = [_("It is your turn in your game with %s.") % now.others]
    if game.deadline:
        sentences.append(_("Move by %s.") % times.moment(game.deadline, now.user))
    if now.seat and clocks.next_miss_forfeits(now.seat):
        sentences.append(_("You missed your last turn. If you miss this one too, you forfeit."))
    return _("Your turn in Five Peaks"), " ".join(sentences)


def time_low(now: Occasion) -> Wording:
    turn = your_turn(now) if now.game.deadline and now.game.reminded else None
    return turn and (_("Your time in Five Peaks is running low"), turn[1])


def turn_missed(now: Occasion) -> Wording:
    if now.game.is_over or not (now.seat and clocks.next_miss_forfeits(now.seat)):
        return None
    text = _(
        "Your time ran out in your game with %s, and a bot took that turn for you. "
        "If you miss your next turn too, you forfeit."
    )
    return _("You missed a turn in Five Peaks"), text % now.others


def forfeit(now: Occasion) -> Wording:
    out = now.seats[now.facts["seat"]]
    if out.user_id == now.user.pk:
        return _("You have forfeited a game of Five Peaks"), _own_forfeit(out) % now.others
    if now.game.is_over:  # The notice of its end tells it.
        return None
    text = _("%s has forfeited. The game goes on, with a bot in that seat.") % name_of(out)
    return _("A player has forfeited your game of Five Peaks"), text


def game_over(now: Occasion) -> Wording:
    assert now.game.result and now.seat
    text = _("Your game with %(others)s is over. First place: %(winners)s. Your place: %(rank)d.") % {
        "others": now.others,
        "winners": events.winners(now.game.result, now.seats),
        "rank": now.seat.rank,
    }
    if now.seat.forfeit:  # As a push, this replaces the notice of the forfeit.
        text += " " + _("You forfeited.")
    return _("Your game of Five Peaks is over"), text


def game_cancelled(now: Occasion) -> Wording:
    company = ", ".join(name_of(seat) for seat in now.seats if seat.user_id not in (None, now.user.pk))
    lead = _("Your game with %s is off.") % company if company else _("Your game is off.")
    return _("Your game of Five Peaks is off"), f"{lead} {events.why_aborted(now.facts)}"


def invitation(now: Occasion) -> Wording:
    if now.game.status != Game.Status.WAITING or not (now.seat and now.seat.invited):
        return None
    if "rematch_of" in now.facts:
        subject, text = _("A rematch in Five Peaks"), _("%s offers you a rematch.") % now.host
    else:
        subject, text = _("An invitation to Five Peaks"), _("%s invites you to a game.") % now.host
    if now.game.allow_bot_accounts or any(seat.is_bot_account for seat in now.seats if seat is not now.seat):
        text += " " + _("Bot accounts may play at this table.")
    return subject, text


def invitation_declined(now: Occasion) -> Wording:
    if now.facts["is_rematch"]:
        return _("No rematch in Five Peaks"), _("%s has declined the rematch, so it is off.") % now.subject
    if now.game.is_over or any(seat.user_id == now.facts["about"] for seat in now.seats):
        return None
    text = _("%s has declined the invitation to your game.") % now.subject
    return _("An invitation to Five Peaks was declined"), text


def invitee_replaced(now: Occasion) -> Wording:
    if any(seat.user_id == now.facts["about"] for seat in now.seats):
        return None
    names = {"host": now.host, "name": now.subject}
    if now.facts["about"] != now.user.pk:
        if now.seat is None or now.game.is_over:
            return None
        text = _("%(host)s has given the seat of %(name)s to a bot.")
    elif now.facts["by_bot"]:
        text = _("%(host)s has stopped waiting for your answer, and given your seat to a bot.")
    else:
        text = _("%(host)s has withdrawn your invitation.")
    return _("A change of seats in Five Peaks"), text % names


def table_unrated(now: Occasion) -> Wording:
    if now.game.rated or now.game.is_over:
        return None
    # Whoever first made it so may have left since, and another have come.
    first = now.seats[now.facts["seat"]]
    others = (seat for seat in (first, *now.seats) if seat is not now.seat)
    reason = next(filter(_is_guest_or_bot, others), first)
    text = _("Your game will not be rated, since %s has a seat in it.") % name_of(reason)
    return _("Your game of Five Peaks is not rated"), text


def _is_guest_or_bot(seat: Seat) -> bool:
    return seat.kind == Seat.Kind.BOT or seat.is_bot_account or bool(seat.user and seat.user.is_guest)


def _own_forfeit(seat: Seat) -> str:
    if seat.forfeit_cause == Cause.MODERATOR:
        return _("You have forfeited your game with %s, by a moderator's decision.")
    if seat.forfeit_cause == Cause.ORGANISER:
        return _("You have forfeited your game with %s, by the organiser's decision.")
    return _("You missed a second turn in a row, and have forfeited your game with %s.")
