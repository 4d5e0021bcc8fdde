"""Waiting clients: a view attaches a hold, the gateway waits, and the hub wakes it."""
