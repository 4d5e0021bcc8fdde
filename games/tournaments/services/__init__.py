"""Who may read a tournament, and every write. No HTTP.

A request stores a decision, such as a start or a removal. `director` then does what follows from it, in short
steps, each of which reads from the rows what is left to do.

Locks are taken in one order: an account, the tournament, its matches, then feeds. A running game is locked
only while no tournament is, and a game's own transaction touches nothing here but its `Match`.
"""
