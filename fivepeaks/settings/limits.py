"""Sizes, rates and times."""

from fivepeaks.environment import number, rate, switch

MAX_BODY_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = number("FIVEPEAKS_MAX_BODY_BYTES", 262_144, minimum=1024)
THROTTLE = switch("FIVEPEAKS_THROTTLE", True)
RATES = {
    name: rate(f"FIVEPEAKS_RATE_{name.upper()}", default)
    for name, default in {
        "requests": "12000/minute",
        "signups": "600/hour",
        "logins": "120/minute",
        "failed_logins": "15/hour",
        "failed_logins_per_name": "600/hour",
        "mail": "10/hour",
        "new_games": "1200/hour",
        "invitations": "200/hour",
        "practice_games": "120/hour",
        "hints": "30/minute",
        "analyses": "60/hour",
        "plans": "1200/minute",
        "messages": "30/minute",
        "reports": "20/hour",
        "new_tournaments": "120/hour",
        "tournament_changes": "1200/hour",
        "exports": "10/hour",
        "records": "60/hour",
        "webhooks": "120/hour",
    }.items()
}
MAX_CONNECTIONS = number("FIVEPEAKS_MAX_CONNECTIONS", 20_000, minimum=100)
MAX_STREAMS_PER_USER = number("FIVEPEAKS_MAX_STREAMS_PER_USER", 50, minimum=1)

LOBBY_DAYS = number("FIVEPEAKS_LOBBY_DAYS", 7, minimum=1)
VACATION_DAYS = number("FIVEPEAKS_VACATION_DAYS", 30)
STREAM_RETENTION_DAYS = number("FIVEPEAKS_STREAM_RETENTION_DAYS", 30, minimum=1)
HINT_SECONDS = number("FIVEPEAKS_HINT_SECONDS", 8, minimum=1)
