from tests.games.services.conftest import clock

__all__ = ["clock"]
