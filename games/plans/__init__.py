"""Queued turns. See docs/plans.md.

`rehearsal` is the logic, on the engine alone. `services` leaves and withdraws a plan, and `running` plays it.
"""
