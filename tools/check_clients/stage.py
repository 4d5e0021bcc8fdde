"""Sets the server up for a call, so that it is carried out and its real reply is read."""

import re
import secrets
import sys
from typing import Any

import requests

from tools.check_clients.operations import OPERATIONS, Operation, least

PASSWORD = "up the green trail"

#: These end or change their caller, or ask anyone but a guest for a password.
_BY_A_GUEST = {"deleteMe", "logOut", "removeEmail", "setEmail", "upgradeGuest"}
_BY_A_NEW_USER = {"changePassword"}
_WITH_A_NEW_NAME = {"register", "upgradeGuest", "createBotAccount"}
_IN_A_WAITING_GAME = {"cancelGame", "changeSeat", "fillGame", "joinGame", "leaveGame"}
_IN_A_FINISHED_GAME = {"getAnalysis", "getRecord", "rematchGame", "requestAnalysis"}


class Stage:
    def __init__(self, server_url: str, webhook_url: str) -> None:
        self._server_url, self._webhook_url = server_url, webhook_url
        self._session = requests.Session()
        self._session.trust_env = False
        self._user, self._friend = self._register(), self._register()
        self._made: dict[str, Any] = {}

    def call(self, operation: Operation, with_body: bool) -> dict[str, Any]:
        """What a driver is told: see `languages`."""
        caller = self._user
        if operation.id in _BY_A_GUEST:
            caller = self._send("POST", "/api/v1/guests")
        elif operation.id in _BY_A_NEW_USER:
            caller = self._register()
        call = {
            "operation": operation.id,
            "tag": operation.tag,
            "token": caller["token"],
            "parameters": [
                {"name": each["name"], "in": each["in"], "value": self._argument(operation, each)}
                for each in operation.parameters
            ],
        }
        if operation.method == "DELETE":
            self._made.clear()
        if operation.body and with_body:
            body = self._localised(operation, least(operation.body, operation.example))
            call |= {"model": operation.model, "body": body}
        return call

    def _localised(self, operation: Operation, value: Any, name: str = "") -> Any:
        """An example, about this server's people. No address in it leads off this machine."""
        if isinstance(value, dict):
            return {key: self._localised(operation, member, key) for key, member in value.items()}
        if isinstance(value, list):
            return [self._localised(operation, item) for item in value]
        if name == "username":
            return _new_name() if operation.id in _WITH_A_NEW_NAME else self._friend["user"]["username"]
        if name == "guest_token":
            return self._send("POST", "/api/v1/guests")["token"]
        if name == "password":
            return PASSWORD
        return self._webhook_url if re.match("https?://", str(value)) else value

    def _argument(self, operation: Operation, parameter: dict[str, Any]) -> Any:
        collection = operation.path.partition(f"/{{{parameter['name']}}}")[0]
        if parameter["name"] == "username":
            return self._friend["user"]["username"]
        if parameter["name"] == "n":
            return 1
        if parameter["name"] == "drawing":
            return "card-walk"
        if parameter["name"] != "id":
            return least(parameter["schema"])
        if collection == "/api/v1/games":
            return self._game(operation)["id"]
        if collection == "/api/v1/tournaments":
            return self._tournament()["id"]
        if collection not in self._made:
            self._made[collection] = self._member_of(collection)
        return self._made[collection] or least(parameter["schema"])

    def _member_of(self, collection: str) -> Any:
        """The id of a new one, or else of the first that is listed."""
        routes = {each.method: each for each in OPERATIONS if each.path == collection}
        if maker := routes.get("POST"):
            is_app = collection == "/api/v1/apps"  # It gets a secret and a webhook.
            body = self._localised(maker, maker.example)
            made = self._send(
                "POST", collection, self._user, body | {"confidential": True} if is_app else body
            )
            if is_app:
                self._send(
                    "PUT", f"{collection}/{made['id']}/webhook", self._user, {"url": self._webhook_url}
                )
            return made.get("user", made)["id"]
        listed = self._send("GET", collection, self._user)["results"] if "GET" in routes else []
        return listed[0]["id"] if listed else None

    def _game(self, operation: Operation) -> dict[str, Any]:
        if operation.id in _IN_A_WAITING_GAME:
            host = self._friend if operation.id == "joinGame" else self._user
            table = {"seats": [{"kind": "me"}, {"kind": "open"}], "visibility": "public"}
            return self._send("POST", "/api/v1/games", host, table | {"shuffle_seats": False})
        table = {"seats": [{"kind": "me"}, {"kind": "bot"}]}
        game = self._send("POST", "/api/v1/games", self._user, table | {"shuffle_seats": False})
        if operation.id in _IN_A_FINISHED_GAME:
            self._send("POST", f"/api/v1/games/{game['id']}/resign", self._user)
        if operation.id == "getAnalysis":
            self._send("POST", f"/api/v1/games/{game['id']}/analysis", self._user)
        return game

    def _tournament(self) -> dict[str, Any]:
        """The user's, with enough entrants to start."""
        terms = {"name": "Cup", "format": "swiss", "visibility": "public"}
        made = self._send("POST", "/api/v1/tournaments", self._user, terms)
        for entrant in (self._user, self._friend, self._send("POST", "/api/v1/guests")):
            self._send("POST", f"/api/v1/tournaments/{made['id']}/join", entrant)
        return made

    def _register(self) -> dict[str, Any]:
        return self._send("POST", "/api/v1/users", body={"username": _new_name(), "password": PASSWORD})

    def _send(self, method: str, path: str, caller: dict[str, Any] | None = None, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {caller['token']}"} if caller else {}
        reply = self._session.request(method, self._server_url + path, json=body, headers=headers, timeout=60)
        if not reply.ok:
            sys.exit(f"While setting a call up, {method} {path} was refused: {reply.text}")
        return reply.json()


def _new_name() -> str:
    return f"hiker-{secrets.token_hex(4)}"
