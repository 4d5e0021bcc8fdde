"""Calls every operation through a generated client, with only its required fields."""

import json
import sys
from collections.abc import Callable
from typing import Any

from tools.check_clients.operations import OPERATIONS, Operation, without_defaults
from tools.check_clients.relay import Exchange, Relay
from tools.check_clients.stage import Stage

#: The call was understood, but the caller or the game was not fit for it.
_WELL_FORMED = {403, 404, 409, 422}
#: It needs one of two optional members, which the released schema doesn't say. The field that it names.
_EITHER_OR = {"createPracticeGame": "scenario"}
#: The guide says to read these without generated code, which in Java takes them for JSON.
_STREAMS = {"streamEvents"}


def call_everything(ask: Callable[[Any], str], relay: Relay, stage: Stage) -> str:
    """An optional body is tried both ways: left out, and with nothing optional in it."""
    faults, refused = [], {}
    for operation in OPERATIONS:
        for with_body in [True] if operation.needs_body or not operation.body else [False, True]:
            call = stage.call(operation, with_body)
            answer, exchanges = ask(call), relay.take()
            if fault := fault_of(operation, call, answer, exchanges):
                faults.append(f"{operation.id}: {fault}")
            elif exchanges[0].status >= 400:
                refused[operation.id] = exchanges[0].reply["code"]
    if faults:
        sys.exit("\n".join(faults))
    refusals = "".join(f"\n  {name} was answered {code}" for name, code in refused.items())
    return f"called {len(OPERATIONS)} operations, of which {len(refused)} were refused{refusals}"


def fault_of(
    operation: Operation, call: dict[str, Any], answer: str, exchanges: list[Exchange]
) -> str | None:
    if len(exchanges) != 1:
        return f"the client made {len(exchanges)} requests, and said: {answer}"
    (exchange,) = exchanges
    path = operation.path.format_map({each["name"]: each["value"] for each in call["parameters"]})
    if (exchange.method, exchange.target.partition("?")[0]) != (operation.method, path):
        return f"the client asked for {exchange.method} {exchange.target}"
    sent = without_defaults(operation.body or {}, json.loads(exchange.sent or "null"))
    if (sent or {}) != without_defaults(operation.body or {}, call.get("body", {})):
        return f"the client was given {call.get('body')}, but sent {sent}"
    if exchange.status >= 400 and not _is_well_formed(operation, exchange):
        return f"the server answered {exchange.sent!r} with {exchange.status} {exchange.reply}"
    if answer != str(exchange.status) and operation.id not in _STREAMS:
        return f"the server answered {exchange.status}, but the client said: {answer}"
    return None


def _is_well_formed(operation: Operation, exchange: Exchange) -> bool:
    if exchange.status == 400 and operation.id in _EITHER_OR:
        return exchange.reply["field"] == _EITHER_OR[operation.id]
    return exchange.status in _WELL_FORMED
