"""The level `expert`: a value network learned by self-play, and a search of whole turns on the engine."""
