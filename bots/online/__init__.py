"""Someone's program as a player on a server, through the public API alone: `fivepeaks connect`."""
