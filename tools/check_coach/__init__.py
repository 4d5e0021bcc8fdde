"""Measuring the coach: see docs/coach.md."""
