"""Tournaments among bots, and what can be learnt from their games."""
