"""The game's drawings and colours, which the web client and the picture of a game share."""
