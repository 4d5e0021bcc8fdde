"""The game's drawings and colours, for the web client, the picture of a game, and everyone else's clients."""
