"""Learning the network by self-play."""
