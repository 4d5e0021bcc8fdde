"""The drill's clients wait as they are told to, and that hides no fault."""

from types import SimpleNamespace

import pytest

from tools.drill import checks, clients
from tools.drill.clients import Attempt, Network, Person, Refused, Reply
from tools.drill.seeded import audits

WELCOME = Reply(201, "json", {"user": {"username": "Ala"}, "token": "t"})


@pytest.fixture
def meet(monkeypatch):
    """Signs a person in through these outcomes, and gives its pauses, its ports and its complaints."""

    def meet(*outcomes):
        coming, pauses, ports = [*outcomes, WELCOME], [], []

        def attempt(person, *request, **headers):
            ports.append(person.port)
            if isinstance(outcome := coming.pop(0), Exception):
                raise outcome
            return outcome

        monkeypatch.setattr(Person, "attempt", attempt)
        monkeypatch.setattr(clients, "time", SimpleNamespace(monotonic=lambda: 1, sleep=pauses.append))
        return pauses, ports, Person(Network([1, 2], give_up_at=2)).network.complaints

    return meet


def test_a_client_waits_as_long_as_it_is_told_to(meet):
    pauses, _, complaints = meet(Reply(503, "json", {}, 1), Reply(429, "json", {}, 19))
    assert (pauses, complaints) == ([1, 19], [])


def test_a_refusal_that_cannot_be_waited_out_is_a_fault(meet):
    assert len(meet(Reply(503, "json", {}), Reply(500, "json", {}, 1))[2]) == 2
    for seconds in (None, 3600):
        with pytest.raises(Refused):
            meet(Reply(429, "json", {}, seconds))


def test_a_client_does_not_go_back_to_a_silent_server_while_the_other_answers(meet):
    _, (silent, *later), _ = meet(TimeoutError(), Reply(503, "json", {}, 1), TimeoutError())
    assert later == [3 - silent, 3 - silent, silent]


def test_a_rate_limit_that_counts_the_services_own_failures_is_found():
    def minute(*outcomes):
        return [Attempt(at, 0.1, 1, "POST /messages", outcome) for at, outcome in enumerate(outcomes)]

    assert not list(audits.needless_refusals(minute(*["201"] * 30, "429")))
    assert "only 9" in next(audits.needless_refusals(minute(*["201"] * 9, *["503"] * 21, "429")))


def test_a_token_in_a_log_is_told_from_a_code_that_begins_like_one(ala):
    assert checks.TOKEN.search(f"Bearer {ala.token}")
    assert not checks.TOKEN.search("invite_code 'fp_Zq3-0aT8cW1nB5xLk7w'")
