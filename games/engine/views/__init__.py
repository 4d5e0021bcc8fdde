"""A position as someone may see it, and back from that to a position that fits."""
