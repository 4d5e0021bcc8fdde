"""Checks of the clients that are generated from openapi.yaml."""
