"""The fault drill: games are played while the service is broken in every way that we know."""
