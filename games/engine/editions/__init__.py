"""Editions: their objects, the checks of their form and play, their files, and the bundled data."""
