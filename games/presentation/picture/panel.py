"""What lies beside the map: the players, the market, the panoramas and a key."""

from typing import Any

from django.utils.translation import gettext as _

from games.presentation.kit import pieces
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import element, fitted, text
from games.presentation.kit.sheet import stamp
from games.presentation.phrases import phrasebook

WIDTH = 400
_KEY = ["mushroom", "berry", "herb", "basket", "jar", "pouch", "endorphin", "campfire"]

Json = dict[str, Any]


class Panel:
    """A column that is written from the top."""

    def __init__(self, game: Json) -> None:
        self.parts: list[str] = []
        self.height = 8.0
        self._add(40, fitted(headline(game), 0, self._middle(40), 22, WIDTH, "start", font_weight="bold"))
        if "board" in game and "result" not in game:
            self._line(_progress(game["ending"]), fill=COLOURS["muted"])
        for seat in game["seats"]:
            self._player(seat, game)
        if "board" in game:
            self._market(game["market"])
            self._panoramas(game["panoramas"])
            self._key()

    def _middle(self, height: float) -> float:
        return self.height + height / 2

    def _add(self, height: float, *parts: str) -> None:
        self.parts += parts
        self.height += height

    def _line(self, words: str, left: float = 0, **more: Any) -> None:
        self._add(21, fitted(words, left, self._middle(21), 14, WIDTH - left, "start", **more))

    def _rule(self) -> None:
        self._add(12, element("path", d=f"M0 {self._middle(12):g}h{WIDTH}", stroke=COLOURS["line"]))

    def _heading(self, words: str) -> None:
        self._rule()
        self._add(26, text(words, 0, self._middle(26), 16, "start", font_weight="bold"))

    def _player(self, seat: Json, game: Json) -> None:
        self._rule()
        y = self._middle(32)
        if seat["seat"] == game.get("active_seat"):
            self.parts.append(element("path", d=f"M-14 {y - 8:g}l11 8l-11 8z"))
        left_game = seat["status"] in ("resigned", "forfeited")
        style: Json = {"text_decoration": "line-through"} if left_game else {}
        name = fitted(seat["name"], 42, y, 17, 240, "start", font_weight="bold", **style)
        self._add(32, pieces.pawn(seat["seat"], 17, y, 0.95), name)
        if "score" not in seat:
            return
        points = phrasebook().amount("point", seat["score"]["total"])
        self.parts.append(fitted(points, WIDTH, y, 17, 112, "end", font_weight="bold"))
        held: list[pieces.Token] = [[str(seat["endorphins"])], "endorphin"]
        for good, count in seat["backpack"].items():
            held += [[f" {count}"], good]
        self._add(26, pieces.row(held, 42, self._middle(26), WIDTH - 42, centred=False))
        stones = " ".join(f"×{size}" for size in seat["stones"]) or "0"
        facts = {"stones": stones, "panoramas": len(seat["panoramas"])}
        self._line(_("Stones: %(stones)s · Panoramas: %(panoramas)d") % facts, 42)
        names = [phrasebook().name(card) for card in seat["campfires"]]
        for first in range(0, len(names), 2):
            self.parts.append(stamp("campfire", 28, self._middle(21), 18))
            self._line(", ".join(names[first : first + 2]), 42)

    def _market(self, market: list[Json]) -> None:
        self._heading(_("Market"))
        for offer in market:
            y = self._middle(23)
            price = pieces.row([[str(offer["price"])], "endorphin"], WIDTH - 20, y, 40)
            name = text(phrasebook().name(offer["card"]), 28, y, 14, "start")
            self._add(23, stamp(offer["card"], 10, y, 21), name, price)

    def _panoramas(self, piles: list[Json]) -> None:
        self._heading(_("Panoramas"))
        for number, card in [(n, pile["top"]) for n, pile in enumerate(piles, 1) if "top" in pile]:
            y = self._middle(25)
            self._add(
                25,
                text(_("Pile %d") % number, 0, y, 14, "start", fill=COLOURS["muted"]),
                text(_("Level %d") % card["level"], 56, y, 14, "start"),
                pieces.row(pieces.amounts(card["cost"]), 136, y, 160, centred=False),
                text(phrasebook().amount("point", card["points"]), WIDTH, y, 14, "end"),
            )

    def _key(self) -> None:
        self._rule()
        entries = [(thing, phrasebook().name(thing)) for thing in _KEY]
        entries += [("bicycle-stop", _("bicycle field")), ("field-peak_cost", _("add a peak here"))]
        for first in range(0, len(entries), 2):
            y = self._middle(24)
            for left, (thing, name) in zip((0, WIDTH / 2), entries[first : first + 2], strict=True):
                self.parts += [
                    stamp(thing, left + 10, y, 22),
                    text(name, left + 28, y, 14, "start", fill=COLOURS["muted"]),
                ]
            self.height += 24


def headline(game: Json) -> str:
    if "result" in game:
        winners = ", ".join(game["seats"][number]["name"] for number in game["result"]["winners"])
        return _("First place: %s") % winners
    if "board" not in game:
        return _("The game has not started.") if game["status"] == "waiting" else _("The game is over.")
    return _("Round %d") % game["round"]


def _progress(ending: Json) -> str:
    if "turns_left" in ending:
        return _("Last turns left: %d") % ending["turns_left"]
    return _("End conditions met: %(conditions_met)d of %(conditions_needed)d") % ending
