"""What can be done to an account. Nothing here knows HTTP."""

from accounts.services.lifecycle import (
    begin_closing,
    change_settings,
    close,
    create_guest,
    finish_closing,
    register,
    upgrade,
)
from accounts.services.naming import rename
from accounts.services.suspension import reinstate, suspend

__all__ = [
    "begin_closing",
    "change_settings",
    "close",
    "create_guest",
    "finish_closing",
    "register",
    "reinstate",
    "rename",
    "suspend",
    "upgrade",
]
