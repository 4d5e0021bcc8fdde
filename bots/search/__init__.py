"""The bots' search: the present turn is tried on the engine, later turns on a lighter model of the game."""
