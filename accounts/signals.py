"""How other apps learn of changes to accounts. Receivers take keyword arguments.

Each is sent outside any transaction, once the change is stored. Those marked *sure* are sent again by the
clean-up task if a receiver raises or the process dies, so their receivers must bear a repeat.
"""

from django.dispatch import Signal

#: `blocker`, `blocked`: users. Also for each bot account of either, and again if the block is repeated.
user_blocked = Signal()

#: `blocker`, `blocked`, likewise.
user_unblocked = Signal()

#: `user`, `old_name`. Also when a guest becomes a full account.
user_renamed = Signal()

#: `user`. Sure, however `is_active` was turned off. Each of the user's bot accounts gets one of its own.
account_suspended = Signal()

#: `user`, whose suspension has been lifted. Sure.
account_reinstated = Signal()

#: `guest`, `user`: move what is the guest's to the user. Sure. The guest is shut, and `account_closing`
#: follows for it, which disposes of whatever was not moved.
guest_merging = Signal()

#: `user`, whose tokens are revoked and whose row is about to be deleted. Sure.
account_closing = Signal()
