"""Makes the calls on its input through the generated Python client: see ../languages.py."""

import json
import re
import sys
from importlib import import_module
from typing import Any

from five_peaks import AuthenticatedClient, models


def snake_case(name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|-", "_", name).lower()


def make(call: dict[str, Any], client: Any) -> int:
    module = import_module(f"five_peaks.api.{snake_case(call['tag'])}.{snake_case(call['operation'])}")
    arguments = {snake_case(each["name"]): each["value"] for each in call["parameters"]}
    if "body" in call:
        arguments["body"] = getattr(models, call["model"]).from_dict(call["body"])
    return int(module.sync_detailed(client=client, **arguments).status_code)


for line in sys.stdin:
    call = json.loads(line)
    try:
        with AuthenticatedClient(sys.argv[1], token=call["token"], raise_on_unexpected_status=True) as client:
            print(make(call, client), flush=True)
    except Exception as error:
        print(repr(error), flush=True)
