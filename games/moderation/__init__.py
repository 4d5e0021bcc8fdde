"""Reports, and what moderators do about them. It acts only through the other apps' services."""
