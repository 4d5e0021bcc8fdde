"""What a user decides about notices: webhooks and preferences."""
