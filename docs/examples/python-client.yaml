# openapi-python-client knows few media types. This makes it return board.svg, records and standings as files.
content_type_overrides:
  image/svg+xml: application/octet-stream
  application/x-ndjson: application/octet-stream
  text/csv: application/octet-stream
