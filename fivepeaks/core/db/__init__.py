"""Hand-written SQL and the PostgreSQL backend: the only code that uses the ORM's and psycopg's insides."""
