"""A client that knows no rules keeps the table from `play`'s accounts alone, over whole games."""

from collections import Counter

from games.engine import changes, first_changes, play, score_items, view
from tests.games.engine.test_properties import games

PARTS = ("badges", "panoramas", "stones", "campfires")


class Follower:
    def __init__(self, seen):
        board = seen["board"]
        self.tiles = list(board["tiles"])
        self.places = {place["id"]: place for place in board["fields"] + board["sites"]}
        self.paths = [(path["a"], path["b"]) for path in board["paths"]]
        self.held = Counter(
            {(each["seat"], each["what"]): each["by"] for each in first_changes(seen["players"])}
        )
        self.lying = Counter()
        self.pawns = [seat["position"] for seat in seen["seats"]]
        self.played = [[] for _ in seen["seats"]]
        self.campfire_deck = seen["stacks"]["campfire"]

    def follow(self, seat, told):
        for change in changes(seat, told):
            self.held[change["seat"], change["what"]] += change["by"]
        added = told.get("added", {})
        self.tiles += added.get("tiles", [])
        self.places |= {place["id"]: place for place in added.get("fields", []) + added.get("sites", [])}
        self.paths += [(path["a"], path["b"]) for path in added.get("paths", [])]
        self.pawns[seat] = told.get("path", [self.pawns[seat]])[-1]
        for key, sign in (("leaves", 1), ("takes", -1)):
            for good, count in told.get(key, {}).items():
                self.lying[self.pawns[seat], good] += sign * count
        self.played[seat] += [told["card"]] if "card" in told else []
        if told.get("takes_back"):
            self.played[seat] = []
        self.campfire_deck += told.get("buries", 0) - told.get("draws", 0)

    def assert_sees(self, seen):
        board, seats = seen["board"], seen["seats"]
        held = Counter()
        for seat in seats:
            own = seat["backpack"] | {"endorphin": seat["endorphins"], "score": seat["score"]["total"]}
            held.update({(seat["seat"], what): count for what, count in own.items()})
        assert self.held == held
        assert self.lying == Counter(
            {
                (field["id"], good): n
                for field in board["fields"]
                for good, n in field.get("goods", {}).items()
            }
        )
        assert self.pawns == [seat["position"] for seat in seats]
        assert self.played == [seat["played"] for seat in seats]
        assert self.campfire_deck == seen["stacks"]["campfire"]

    def assert_has_map(self, board):
        assert self.tiles == board["tiles"]
        assert sorted(self.paths) == sorted((path["a"], path["b"]) for path in board["paths"])
        assert self.places == {
            place["id"]: {key: place[key] for key in place if key not in ("goods", "stones")}
            for place in board["fields"] + board["sites"]
        }


def test_accounts_are_enough_to_follow_a_game():
    for steps in games():
        follower = Follower(view(steps[0][0], None))
        for before, action in steps[:-1]:
            state = before.copy()
            follower.follow(before.seat, play(state, action))
            seen = view(state, None)
            follower.assert_sees(seen)
            if state.board is not before.board:
                follower.assert_has_map(seen["board"])


def test_items_add_up_to_each_part_of_every_score():
    subjects = set()
    for state in [state for steps in games() for state, _ in steps[::-2]]:
        for seat, score in enumerate(state.scores()):
            items = score_items(state, seat)
            sums = {part: sum(item["points"] for item in items if item["part"] == part) for part in PARTS}
            assert sums | {"total": sum(item["points"] for item in items)} == score.to_json()
            subjects |= {item.get("subject") for item in items if item["points"]}
    assert {"tall_stone", "endorphin_points"} <= subjects
