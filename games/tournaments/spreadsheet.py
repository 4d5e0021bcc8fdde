"""Standings as CSV that a spreadsheet opens as it is meant."""

import csv
import io
from collections.abc import Iterable
from typing import Any

COLUMNS = [
    *("rank", "username", "points", "opposition", "wins", "score"),
    *("games", "byes", "forfeits", "status", "bot_account"),
]
_FORMULA_MARKS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def standings_csv(standings: Iterable[dict[str, Any]], *, semicolons: bool = False) -> bytes:
    """With `semicolons` come decimal commas too, as a Polish or German Excel expects both."""
    text = io.StringIO()
    rows = csv.writer(text, delimiter=";" if semicolons else ",")
    rows.writerow(COLUMNS)
    for standing in standings:
        rows.writerow(_cell(standing.get(column, False), semicolons) for column in COLUMNS)
    # Without the byte order mark, Excel reads the system's code page, and garbles Polish letters.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: str | float, decimal_comma: bool) -> str:
    if isinstance(value, str):
        # Nobody can register such a name, but an operator can make one. The other dialect's separator
        # would begin a new cell, so it goes too.
        text = " ".join(value.replace(",", " ").replace(";", " ").split())
        return f"'{text}" if text.startswith(_FORMULA_MARKS) else text
    if isinstance(value, bool):
        return str(value).lower()
    number = f"{value:.2f}".rstrip("0").rstrip(".")
    return number.replace(".", ",") if decimal_comma else number
