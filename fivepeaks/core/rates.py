"""How the settings spell a rate."""

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


def parse_rate(rate: str) -> tuple[int, int]:
    """`"30/minute"` as a count and seconds."""
    count, _, period = rate.partition("/")
    if not count.isdecimal() or period not in _PERIODS:
        raise ValueError(f"“{rate}” is not a rate such as 30/minute (per {', '.join(_PERIODS)})")
    return int(count), _PERIODS[period]
