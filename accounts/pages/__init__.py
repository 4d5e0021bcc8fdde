"""The HTML pages: OAuth consent, and those behind the links in mail."""
