"""Whether this installation runs the compiled engine and search, or plain Python."""

from importlib.machinery import ExtensionFileLoader
from importlib.util import find_spec


def build() -> str:
    """They are compiled together, so one module speaks for all."""
    spec = find_spec("bots.search.beam")
    return "compiled" if spec and isinstance(spec.loader, ExtensionFileLoader) else "plain"
