"""The bots at work in the service: their moves in stored games, hints and analyses."""
