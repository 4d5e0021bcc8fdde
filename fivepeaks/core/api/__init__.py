"""What every endpoint shares: problems, parsing, access, paging and the schema."""

PREFIX = "/api/v1/"
