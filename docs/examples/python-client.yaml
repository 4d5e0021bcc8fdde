# openapi-python-client knows few media types. This makes it return board.svg and the records as files.
content_type_overrides:
  image/svg+xml: application/octet-stream
  application/x-ndjson: application/octet-stream
