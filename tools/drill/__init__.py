"""The fault drill: games are played to the end while the service is broken in every way that we know."""
