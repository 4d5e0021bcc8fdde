"""The coach, in plain Python: advice on a position, and the review of a whole game. See docs/coach.md."""
