"""What a position is made of: the map, the hikers and the dealt stacks."""
