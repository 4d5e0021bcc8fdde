"""Games as replies, for one viewer. All that it knows of a live position comes from `engine.view`.

These are plain dicts, which cost a twentieth of nested serializers. `games.api.shapes` describes them, and
the tests hold real replies against that description.
"""
