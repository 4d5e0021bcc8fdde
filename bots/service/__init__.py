"""The bots at work in the service: their moves in stored games, and hints."""
