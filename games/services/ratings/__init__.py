"""Ratings, as docs/ratings.md tells them: which games count, what they change, and who ranks where."""
