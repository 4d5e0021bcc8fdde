"""Table talk: messages among a game's players. It never changes the game."""
