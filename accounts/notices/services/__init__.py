"""What a user decides about notices: webhooks, push subscriptions and preferences."""
