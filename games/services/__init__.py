"""What may be read of a game, and every write to one. A write happens at a `Table`, in one transaction.

A move goes from `games.api.play` through `moves` and `table` to `feed`, which wakes those who wait.
"""
