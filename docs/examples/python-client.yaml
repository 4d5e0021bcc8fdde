# openapi-python-client knows few media types. This makes it return board.svg as a file.
content_type_overrides:
  image/svg+xml: application/octet-stream
