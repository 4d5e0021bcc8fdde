"""Users and blocks, and what a name and a password may be."""

from accounts.models.oauth import GrantedScope
from accounts.models.users import Block, PersonalToken, User

__all__ = ["Block", "GrantedScope", "PersonalToken", "User"]
