"""The rules, by subject.

A subject has functions that list its legal ids (`…_options`) and functions that carry one out. The
latter trust that the action is legal, and return the step that follows. `turn` ties them together.
"""
