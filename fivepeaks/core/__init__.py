"""The ground that every app stands on. It knows none of them."""
