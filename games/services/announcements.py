"""What services say has happened, for ratings, notices and bots to act on.

Each is sent with `table`, inside the transaction and before the table is saved. So a receiver's writes commit
with their cause, and a receiver that raises undoes it.
"""

from django.dispatch import Signal

#: With `user` instead, before a title or a tournament's name of theirs is stored. A receiver may refuse it.
title_chosen = Signal()
game_created = Signal()
#: With `seat`, and the finished game `rematch_of` if that is what is offered.
invited = Signal()
#: With `user`, whose seat is open again, and `is_rematch`. Leaving a rematch declines it too.
invitation_declined = Signal()
#: With `seat`, which the host has changed, and the `user` who was invited to it.
invitee_replaced = Signal()
#: Before the start. With the number of the `seat` that is the reason, and `by`, the id of the user who acted.
became_unrated = Signal()
#: Every seat is filled, and the first clock is about to run.
game_starting = Signal()
#: For people's turns and bots' alike.
turn_began = Signal()
#: With `seat` and `played_by`, once a move's actions are applied and before the turn passes or the game ends.
move_played = Signal()
#: The clock of a person who has queued turns is about to be looked at. A receiver may play the turn.
plan_overdue = Signal()
#: A turn that began with a plan waiting needs its person after all.
turn_handed_back = Signal()
time_ran_low = Signal()
#: With `seat`, whose `misses` count this one. Not for the miss that forfeits.
turn_missed = Signal()
#: With `seat`, which has resigned or forfeited. If that ends the game, `game_finished` follows.
seat_forfeited = Signal()
#: With `reason` and `cause`: cancelled or expired before its start, or voided at any time. It has no result.
game_aborted = Signal()
#: Every seat has its rank.
game_finished = Signal()
#: With `game_id` and `version` instead. Also in the middle of a bot's turn, and again while one is overdue.
bot_must_move = Signal()
