"""What services say has happened, for ratings, notices and bots to act on.

Each is sent with `table`, inside the transaction and before the table is saved. So a receiver's writes commit
with their cause, and a receiver that raises undoes it.
"""

from django.dispatch import Signal

game_created = Signal()
#: For people's turns and bots' alike.
turn_began = Signal()
time_ran_low = Signal()
#: Every seat has its rank.
game_finished = Signal()
#: With `game_id` and `version` instead. Also in the middle of a bot's turn, and again while one is overdue.
bot_must_move = Signal()
