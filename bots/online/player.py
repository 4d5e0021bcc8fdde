"""Accepting invitations and taking turns. Nothing is kept, so a restart goes on from what the server has."""

import logging
from functools import partial
from typing import Any, NoReturn
from urllib.parse import quote

from bots.online.bell import Bell
from bots.online.client import CannotPlay, Client, Refused
from bots.online.mind import Mind
from bots.programs import ProgramError, plain_action

logger = logging.getLogger(__name__)

#: The lists are read this often even if the stream says nothing, as when a proxy holds it back.
QUIET_SECONDS = 60

#: The game has moved on, which is nobody's fault.
_OVERTAKEN = ("stale_version", "not_your_turn", "game_not_active")
#: Moves are checked here first, but the server may run another release.
_ILLEGAL = ("illegal_action", "reveal_barrier")


class Player:
    def __init__(self, client: Client, mind: Mind) -> None:
        self._client, self._mind = client, mind
        self._edition_files: dict[str, Any] = {}
        #: Invitations that could not be accepted, each tried again only once its game has changed.
        self._refused: set[tuple[str, int]] = set()

    def sign_in(self) -> None:
        try:
            me = self._client.get("/me")
        except Refused as refusal:
            raise CannotPlay(f"No Five Peaks server answers at {self._client.base}: {refusal}") from None
        if not me.get("bot_account"):
            raise CannotPlay("This token is not a bot account's. POST /api/v1/me/bots makes one.")
        logger.info("Playing as %s at %s.", me["username"], self._client.base)

    def play_for_ever(self, bell: Bell) -> NoReturn:
        while True:
            try:
                self.accept_invitations()
                self.take_turns()
            except Refused as refusal:
                logger.warning("The games can't be listed: %s", refusal)
            bell.wait(QUIET_SECONDS)

    def accept_invitations(self) -> None:
        invitations = {(game["id"], game["version"]) for game in self._client.listed("/me/invitations")}
        self._refused &= invitations
        for game_id, version in invitations - self._refused:
            try:
                self._client.post(f"/games/{game_id}/join")
                logger.info("Joined game %s.", game_id)
            except Refused as refusal:
                logger.warning("Game %s can't be joined: %s", game_id, refusal)
                self._refused.add((game_id, version))

    def take_turns(self) -> None:
        """One in each game that waits, the nearest deadline first."""
        for game in list(self._client.listed("/me/games?awaiting=me")):
            try:
                self._take_turn(f"/games/{game['id']}")
            except Refused as refusal:
                if refusal.code not in _OVERTAKEN:
                    logger.warning("Game %s: %s", game["id"], refusal)

    def _take_turn(self, path: str) -> None:
        game = self._client.get(path)
        turn = game.get("turn")
        while "prompt" in game and game["turn"] == turn:
            move = partial(self._client.post, f"{path}/moves", version=game["version"])
            try:
                game = move(actions=self._choice(game))
            except Refused as refusal:
                if refusal.code not in _ILLEGAL:
                    raise
                game = move(actions=_instead(game, refusal))

    def _choice(self, game: dict[str, Any]) -> list[str]:
        edition = game["edition"]
        if edition not in self._edition_files:
            self._edition_files[edition] = self._client.get(f"/editions/{quote(edition, safe='')}/file")
        try:
            return self._mind.actions(game, self._edition_files[edition])
        except ProgramError as error:
            return _instead(game, error)


def _instead(game: dict[str, Any], failure: Exception) -> list[str]:
    action = plain_action([action["id"] for action in game["prompt"]["actions"]])
    logger.error("Game %s: %s\nPlaying %s instead.", game["id"], failure, action)
    return [action]
