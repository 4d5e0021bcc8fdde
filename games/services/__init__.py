"""Every write to a game. Each one happens at a `Table`, in one transaction."""
