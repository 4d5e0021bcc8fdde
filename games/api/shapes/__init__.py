"""The shapes of replies, for the OpenAPI file only: `games.presentation` builds the replies themselves.

Objects are flat, with optional fields and no null, and a `kind` is a documented string and not an enum,
because that is what client generators handle and what lets a later release add to them.
"""
