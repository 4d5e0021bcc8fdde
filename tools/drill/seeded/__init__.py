"""The seeded drill: faults that are drawn at random meet short clocks, mail and webhooks."""
