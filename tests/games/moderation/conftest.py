import pytest

from tests.api import ok
from tests.games.chat.support import say
from tests.games.moderation.support import Moderator, report
from tests.games.support import start


@pytest.fixture
def marta(db):
    return Moderator("Marta")


@pytest.fixture
def game(ala, bartek, celina):
    return start(bartek, ala, celina, title="Rude title")


@pytest.fixture
def insult(game, ala, bartek):
    ok(say(ala, game, "Hello"))
    return ok(say(bartek, game, "<b>You goat</b>"))["id"]


@pytest.fixture
def case(ala, insult):
    """The id of Ala's report about Bartek's message."""
    return ok(report(ala, message=insult))["id"]
