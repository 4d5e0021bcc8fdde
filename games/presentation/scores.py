"""The score sheet: what each point is for, and why the game ended."""

from typing import Any

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import engine
from games.models import Event, Game, Seat, snapshots
from games.presentation.phrases import phrasebook
from games.presentation.seats import name_of
from games.services import event_data, results


def sheet(game: Game, seats: list[Seat]) -> dict[str, Any]:
    state = snapshots.read(game) if game.state else None
    lines = [_line(seat.number, state) for seat in seats]
    if not (state and game.result):
        return {"version": game.version, "seats": lines}
    for line, score in zip(lines, game.result["scores"], strict=True):
        line["rank"] = score["rank"]
    ended = game.result["ended"]
    leavers = sorted((seat for seat in seats if seat.forfeit), key=lambda seat: seat.forfeit_version or 0)
    reason = " ".join([_ending(game, seats, ended, state), *map(_departure, leavers)])
    return {"version": game.version, "seats": lines, "ended": ended, "reason": reason}


def _line(seat: int, state: engine.State | None) -> dict[str, Any]:
    if state is None:
        return {"seat": seat, "total": 0, "items": []}
    items = [item | {"text": _item_text(item)} for item in engine.score_items(state, seat)]
    return {"seat": seat, "total": state.scores()[seat].total, "items": items}


def _item_text(item: dict[str, Any]) -> str:
    phrases = phrasebook()
    if item["part"] == "badges":
        count = item["count"]
        text = ngettext("%(count)d badge worth %(points)s", "%(count)d badges worth %(points)s each", count)
        return text % {"count": count, "points": phrases.amount("point", item["points"] // count)}
    if item["part"] == "panoramas":
        return _("Level %(level)d panorama") % item
    if item["part"] == "stones":
        return _stone(item)
    if "good" in item:
        counted = phrases.stock(item["good"], item["count"])
    else:
        counted = _stone(item) if "stone" in item else _("no stone that it can raise")
    return f"{phrases.name(item['subject'])}: {counted}"


def _stone(item: dict[str, Any]) -> str:
    return _("×%(stone)d stone on %(peak_name)s (%(target_name)s)") % item


def _ending(game: Game, seats: list[Seat], ended: str, state: engine.State) -> str:
    if ended == results.LAST_CONTENDER:
        last = next(seat for seat in seats if not seat.forfeit)
        return _("The game ended early, with only %s left in it.") % name_of(last)
    if ended == results.ABANDONED:
        return _("The game ended early, with only bots left in it.")
    if ended == "round_limit":
        return _("The game reached its last round, number %d.") % state.edition.round_limit
    # More conditions may have been met in the last turns, so the position can't tell which ended it.
    trigger = game.events.get(kind=Event.Kind.ACTION, data__details__triggers_end=True)
    conditions = event_data.details_of(trigger)["conditions"]
    met = [_condition(kind, conditions, seats) for kind in dict.fromkeys(each["kind"] for each in conditions)]
    return _("The conditions of the end were met (%s), and everyone had one last turn.") % "; ".join(met)


def _condition(kind: str, conditions: list[dict[str, Any]], seats: list[Seat]) -> str:
    if kind == "rock_peaks":
        return _("the fifth rock peak is on the map")
    names = [name_of(seats[each["seat"]]) for each in conditions if each["kind"] == kind]
    if kind == "all_stones":
        text = ngettext("%s has placed every stone", "%s have placed every stone", len(names))
    else:
        text = ngettext("%s has all six panoramas", "%s have all six panoramas", len(names))
    return text % get_text_list(names, _("and"))


def _departure(seat: Seat) -> str:
    if seat.forfeit == Seat.Forfeit.RESIGNED:
        return _("%s resigned, and so ranks last.") % name_of(seat)
    if seat.forfeit_cause:
        return _("%s was put out of the game, and so ranks last.") % name_of(seat)
    return _("%s missed two turns in a row, and so ranks last.") % name_of(seat)
