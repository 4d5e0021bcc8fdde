"""Who plays whom, and in which seat. Plain Python: the same arguments and seed give the same tables.

A table lists its players in the order of play. A table of one is a bye.
"""

from games.tournaments.pairing.league import league
from games.tournaments.pairing.sizes import league_rounds, swiss_rounds, table_sizes
from games.tournaments.pairing.swiss import swiss_round

__all__ = ["league", "league_rounds", "swiss_round", "swiss_rounds", "table_sizes"]
