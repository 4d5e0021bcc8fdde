"""How `games` meets the bots without importing them."""

from django.dispatch import Signal

#: Sent inside the transaction, with `game_id` and `version`, whenever a bot must move.
bot_turn_due = Signal()

#: The levels that a seat may ask for, each with its translatable name. `bots` fills this at start-up.
bot_levels: dict[str, str] = {}

#: Plays for someone who has timed out or left.
STAND_IN_LEVEL = "normal"
#: Plays a bot's seat that names no level.
DEFAULT_LEVEL = "easy"
