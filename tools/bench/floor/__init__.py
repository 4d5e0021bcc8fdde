"""The least that Django and DRF can do for a durable move: no middleware, no rules, a ten-byte reply."""
