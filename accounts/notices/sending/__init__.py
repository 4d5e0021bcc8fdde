"""What a worker does with the outbox."""
