"""The bot's later turns, each as one step.

This is a quick likeness of the rules, not the rules: rivals stand aside, a discovered tile adds no fields,
a new peak is a typical one, and only sensible ways to trade are tried. No move is ever taken from it.
tests/bots/search/test_lookahead.py holds it against the engine.
"""
