"""The PostgreSQL backend, with limits on how long the service waits for it."""
