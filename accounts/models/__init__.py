"""Users and blocks, and what a name and a password may be."""

from accounts.models.users import Block, PersonalToken, User

__all__ = ["Block", "PersonalToken", "User"]
