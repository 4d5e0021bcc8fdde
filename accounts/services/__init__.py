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

__all__ = ["begin_closing", "close", "create_guest", "finish_closing", "register", "set_language", "upgrade"]
