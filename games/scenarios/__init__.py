"""Named positions for the sandbox. Each is the beginning of one of the records in this folder."""

from dataclasses import dataclass, replace
from functools import cache
from importlib import resources

from django.utils.translation import gettext_noop

from games import engine


@dataclass(frozen=True)
class Scenario:
    id: str
    file: str
    #: How many of the record's actions have been played.
    played: int
    #: The kind of prompt that awaits, or None once the game is over.
    prompt: str | None
    description: str

    @property
    def record(self) -> engine.Record:
        whole = _read(self.file)
        return replace(whole, actions=whole.actions[: self.played])


@cache
def _read(file: str) -> engine.Record:
    return engine.read_record(resources.files(__name__).joinpath(f"{file}.json").read_bytes())


_FIVE, _SHORT, _LONG = "five-players", "two-players-short", "two-players-long"

# These are named after their prompts.
_PROMPTS = [
    ("play_card", _FIVE, 171, gettext_noop("The start of a turn, with bought cards in hand.")),
    ("arrival", _FIVE, 201, gettext_noop("You have arrived on a field where goods lie.")),
    ("trade", _FIVE, 38, gettext_noop("You have traded once, and may trade again.")),
    ("add_peak", _SHORT, 77, gettext_noop("You have added a peak, and can pay for another.")),
    ("free_peak", _LONG, 398, gettext_noop("A campfire card gives you a second peak for free.")),
    ("sell", _FIVE, 238, gettext_noop("You have sold a good, and may sell more.")),
    ("retire", _FIVE, 149, gettext_noop("You have retired a card, and may retire another.")),
    ("harvest", _FIVE, 106, gettext_noop("The second half of a big harvest.")),
    ("pack", _FIVE, 288, gettext_noop("You have packed a container, and may pack another.")),
    ("buy", _LONG, 40, gettext_noop("You have dealt a new market, and may buy from it.")),
    ("discard", _FIVE, 155, gettext_noop("Your backpack holds too much.")),
    ("keep", _FIVE, 60, gettext_noop("You have drawn five campfire cards.")),
    ("bury", _FIVE, 61, gettext_noop("You have kept a campfire card, and must order the other four.")),
]
_STAGES = [
    ("late_game", 283, "play_card", gettext_noop("Five players on a full map, shortly before the end.")),
    ("last_turn", 299, "play_card", gettext_noop("The last turn of the game is yours.")),
    ("game_over", 302, None, gettext_noop("A finished game, with its result and its record.")),
]

SCENARIOS = {
    **{name: Scenario(name, file, played, name, text) for name, file, played, text in _PROMPTS},
    **{name: Scenario(name, _FIVE, played, prompt, text) for name, played, prompt, text in _STAGES},
}
