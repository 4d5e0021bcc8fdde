"""Who may act as a user: bearer tokens, and the apps that a user has let in."""

from accounts.tokens.bearer import (
    ALL,
    USE_RECORDED_EVERY,
    Token,
    checksum,
    hold_account,
    hold_exchanges,
    is_live,
    is_sign_in,
    issue,
    issue_personal,
    live,
    own,
    revoke,
    revoke_all,
    use,
)

__all__ = [
    "ALL",
    "USE_RECORDED_EVERY",
    "Token",
    "checksum",
    "hold_account",
    "hold_exchanges",
    "is_live",
    "is_sign_in",
    "issue",
    "issue_personal",
    "live",
    "own",
    "revoke",
    "revoke_all",
    "use",
]
