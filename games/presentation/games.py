"""A game as one viewer sees it: now, in a preview, or at an earlier version."""

import copy
import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.conf import settings
from django.utils import translation

from accounts.models import User
from fivepeaks.core.encoding import present
from games import engine
from games.models import Cause, Event, Game, Seat, snapshots
from games.presentation import ratings
from games.presentation.phrases import PROMPTS, phrasebook
from games.presentation.seats import identity
from games.services import clocks, results, schedule, selectors


def page_url(game_id: object) -> str:
    """The game in the web client."""
    return f"{settings.PUBLIC_URL}/#/games/{game_id}"


def summary(game: Game, seats: list[Seat], viewer: Seat | None) -> dict[str, Any]:
    """What lists and full views have in common."""
    waiting, finished = game.status == Game.Status.WAITING, game.status == Game.Status.FINISHED
    needs_host = waiting and schedule.is_live(game.turn_seconds)
    occupants = [identity(seat, game.version, finished=finished) for seat in seats]
    for occupant, seat in zip(occupants, seats, strict=True):
        if seat.misses and game.status == Game.Status.ACTIVE and not seat.forfeit:
            occupant.update(missed_turns=seat.misses, next_miss_forfeits=clocks.next_miss_forfeits(seat))
    return present(
        id=game.pk,
        title=game.title or None,
        tournament=game.tournament,
        status=game.status,
        version=game.version,
        visibility=game.visibility,
        edition=game.edition_id,
        players=game.players,
        rated=game.rated,
        rating_note=ratings.note(game, seats),
        practice=game.practice,
        turn_seconds=game.turn_seconds,
        allow_vacation=game.allow_vacation,
        registered_only=game.registered_only,
        allow_bot_accounts=game.allow_bot_accounts,
        created_at=game.created_at,
        updated_at=game.updated_at,
        expires_at=schedule.expiry(game) if waiting else None,
        closes_without_host=schedule.patience(game).seconds if needs_host else None,
        host_seat=next(
            (seat.number for seat in seats if seat.user_id and seat.user_id == game.host_id), None
        ),
        your_seat=viewer.number if viewer else None,
        your_turn=viewer is not None and viewer.user_id == game.awaiting_id,
        active_seat=game.active_seat,
        deadline=game.deadline,
        clock_paused=game.paused_seconds is not None or None,
        seats=occupants,
        result=game.result,
        rematch=game.rematch_id,
    )


def listed(game: Game, user: User | None) -> dict[str, Any]:
    """A game as lists show it. Its seats were prefetched."""
    seats = list(game.seats.all())
    viewer = selectors.seat_of(seats, user)
    shown = summary(game, seats, viewer)
    for occupant, score in zip(shown["seats"], snapshots.scores(game), strict=False):
        occupant["score"] = score
    if viewer:
        shown["unseen"] = max(0, game.version - viewer.seen_version)
    return shown


def full(
    game: Game,
    seats: list[Seat],
    viewer: Seat | None,
    state: engine.State | None = None,
    *,
    all_hands: bool = False,
) -> dict[str, Any]:
    """The game with its position. Pass `state` if it is at hand. Ask `shows_all_hands` about `all_hands`."""
    shown = summary(game, seats, viewer)
    shown["rules"] = game.rules
    shown["setup_hash"] = game.setup_hash
    if game.status == Game.Status.WAITING and viewer and viewer.user_id == game.host_id:
        code = game.invite_code
        shown["invite"] = {"code": code, "url": f"{page_url(game.pk)}?invite={code}"}
    if game.status not in (Game.Status.ACTIVE, Game.Status.FINISHED):
        return shown
    state = state or snapshots.read(game)
    position = engine.view(state, viewer.number if viewer else None)
    for key in ("viewer", "ended", "active_seat"):  # The game's own fields tell these, and know of forfeits.
        position.pop(key, None)
    if game.status == Game.Status.FINISHED:
        position.pop("step", None)
    for occupant, hiker in zip(shown["seats"], position.pop("seats"), strict=True):
        occupant.update(hiker)
        if all_hands:
            occupant["hand"] = engine.view(state, hiker["seat"])["seats"][hiker["seat"]]["hand"]
    shown.update(position)
    if shown["your_turn"]:
        text = phrasebook().say(PROMPTS[state.step])
        shown["prompt"] = {"kind": state.step, "text": text, "actions": actions(state, state.legal())}
    return shown


def shows_all_hands(stored: Game, asked: bool) -> bool:
    """Only a stored game's real end counts, never the one that a preview imagines."""
    return asked and stored.status == Game.Status.FINISHED


def actions(state: engine.State, action_ids: Iterable[str]) -> list[dict[str, Any]]:
    phrases = phrasebook()
    described = [engine.describe(state, action) for action in action_ids]
    for action in described:
        kind = action["kind"]
        if kind == "move":
            action["label"] = phrases.move_label(action, engine.offer(state, action["target"]))
        else:
            action["label"] = phrases.label(action)
        if kind in ("buy", "keep"):
            action["text"] = phrases.say(engine.TEXTS[action["subject"]])
    if len({action["label"] for action in described}) < len(described):
        _number_trades(described)
    return described


def _number_trades(described: list[dict[str, Any]]) -> None:
    """Two of a field's trades can come to the same, as when the bank is too poor for the better one."""
    for action in described:
        if "trade" in action:
            action["label"] = phrasebook().numbered_trade_label(action)


def previewed(game: Game, seats: list[Seat], viewer: Seat, state: engine.State) -> dict[str, Any]:
    imagined = copy.copy(game)
    if state.ended:
        _show_turn(imagined, None)
        imagined.status = Game.Status.FINISHED
        imagined.result = results.standings(state, seats, state.ended)
    elif state.step == "play_card":  # The turn has passed.
        _show_turn(imagined, state.seat)
    return {**full(imagined, seats, viewer, state), "preview": True}


def earlier(
    game: Game, seats: list[Seat], viewer: Seat | None, version: int, *, hands: bool = False
) -> dict[str, Any]:
    """The game just after the event `version`, with no prompt and no clock."""
    history: list[tuple[str, datetime]] = list(
        game.events.filter(version__lte=version).order_by("version").values_list("kind", "created_at")
    )
    kinds = [kind for kind, _time in history]
    then = copy.copy(game)
    then.version, then.updated_at = version, history[-1][1]
    state = snapshots.at_version(game, version)
    if Event.Kind.FINISHED not in kinds and Event.Kind.ABORTED not in kinds:
        then.status = Game.Status.ACTIVE if state else Game.Status.WAITING
        then.result = None
    then.rematch_id = _rematch_at(game, version) if Event.Kind.REMATCH in kinds else None
    playing = state is not None and not state.ended and then.status == Game.Status.ACTIVE
    _show_turn(then, state.seat if state and playing else None)
    shown = full(then, seats, viewer, state, all_hands=shows_all_hands(game, hands))
    shown.pop("invite", None)
    for occupant in shown["seats"]:  # Like the clock, these are of the present alone.
        occupant.pop("missed_turns", None)
        occupant.pop("next_miss_forfeits", None)
    return shown


def etag(
    version: int, title: str, occupants: Iterable[tuple[int | None, str | None]], user_id: int | None
) -> str:
    """A tag of all that a view depends on: the version, the names, the viewer's seat and the language."""
    names = [(name, occupant is not None and occupant == user_id) for occupant, name in occupants]
    facts = (settings.SPECTACULAR_SETTINGS["VERSION"], translation.get_language(), title, names)
    return f'"{version}-{hashlib.blake2b(repr(facts).encode(), digest_size=8).hexdigest()}"'


def _rematch_at(game: Game, version: int) -> str | None:
    last = game.events.filter(kind=Event.Kind.REMATCH, version__lte=version).latest("version")
    return None if last.data.get("cause") == Cause.REMATCH_ENDED else last.data["rematch"]


def _show_turn(game: Game, seat: int | None) -> None:
    game.active_seat = seat
    game.awaiting_id = game.deadline = game.paused_seconds = None
