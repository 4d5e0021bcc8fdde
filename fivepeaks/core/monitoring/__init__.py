"""What an operator sees of a running service: health, logs and metrics."""
