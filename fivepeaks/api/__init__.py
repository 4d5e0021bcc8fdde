"""What every endpoint shares: errors, parsing, access, limits, paging and the schema. Imports no app."""

PREFIX = "/api/v1/"
