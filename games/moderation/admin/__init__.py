"""The moderators' pages. Like the rest of the admin, they are in English."""

from games.moderation.admin import log, queue

__all__ = ["log", "queue"]
