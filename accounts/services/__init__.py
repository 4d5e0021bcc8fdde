"""What can be done to an account. Nothing here knows HTTP."""

from accounts.services.lifecycle import (
    begin_closing,
    close,
    create_guest,
    finish_closing,
    register,
    set_language,
    upgrade,
)
from accounts.services.naming import rename
from accounts.services.suspension import reinstate, suspend

__all__ = [
    "begin_closing",
    "close",
    "create_guest",
    "finish_closing",
    "register",
    "reinstate",
    "rename",
    "set_language",
    "suspend",
    "upgrade",
]
