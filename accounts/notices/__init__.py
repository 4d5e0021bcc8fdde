"""Notices by mail and webhook, sent through an outbox in the database. Other apps use `outbox`."""
