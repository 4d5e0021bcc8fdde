"""A search for the values that make an edition fair and short. See docs/balance.md."""
