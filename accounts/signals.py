"""How other apps learn of changes to accounts. Receivers take keyword arguments."""

from django.dispatch import Signal

#: `blocker`, `blocked`: users. Sent outside any transaction, once the block is stored, and again on a repeat.
user_blocked = Signal()

#: `user`. Sent outside any transaction, after the tokens are revoked and before the row is deleted.
#: If a receiver raises or the process dies, the clean-up task sends it again: receivers must bear a repeat.
account_closing = Signal()
