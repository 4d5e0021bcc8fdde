"""Games, their actions, events and records."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api.paging import page_of
from games.api import list_fields
from games.api.shapes import position
from games.api.shapes.members import flag, game_id, many, moment, number, numbers, one, text, texts
from games.api.shapes.position import Goods, Score

_STEPS = (
    "`play_card`, `arrival`, `trade`, `add_peak`, `free_peak`, `sell`, `retire`, `harvest`, `pack`, `buy`, "
    "`discard`, `keep` or `bury`."
)


class _ActionFacts(Serializer):
    kind = text(
        "`move`, `discover`, `sell`, `buy`, `retire`, `rest`, `panorama`, `harvest`, `pack`, `refresh`, "
        "`pick_up`, `collect`, `trade`, `add_peak`, `stone`, `discard`, `keep`, `bury` or `end_turn`."
    )
    card = text("The hiking card that it plays.", optional=True)
    target = text("A field's or a site's id.", optional=True)
    target_name = text("The target's name on the map.", optional=True)
    peak_name = text("If the target is a peak.", optional=True)
    path = texts("Field ids from the origin to the target, with those that are jumped over.", optional=True)
    cell = one(position.CellCentre, optional=True)
    direction = text("Where the cell lies from `beside`: `north`, `east`, `south` or `west`.", optional=True)
    beside = text("The name of the triangle that the new tile joins.", optional=True)
    good = text(optional=True)
    count = number(optional=True)
    subject = text("The card that is bought, retired or kept.", optional=True)
    panorama = text(optional=True)
    pile = number("The panorama's pile. Labels count piles from 1.", optional=True)
    level = number("The panorama's.", optional=True)
    stone = number("The stone's size.", optional=True)
    trade = number("An index into the field's `trades`.", optional=True)
    pay = one(Goods, optional=True)
    gain = one(Goods, optional=True)
    leaves = one(Goods, optional=True)
    points = number("For the badge, the panorama, the stone or the kept card.", optional=True)


class Action(_ActionFacts):
    """A legal action. Send its `id`; the rest is for showing it. `leaves` is put on your field."""

    id = text()
    label = text()
    reveals = flag("It turns up something hidden, so it can't be previewed and must come last in a move.")
    cards = texts("A bury's order, from the top.", optional=True)
    text = text("What the card that is bought or kept does.", optional=True)


class ActionDetails(_ActionFacts):
    """What an action did, and what it turned face up. `takes` is lifted off the seat's field."""

    tile = text("The tile that was laid.", optional=True)
    peak = one(position.Peak, optional=True)
    market = texts("The market afterwards, if it changed.", optional=True)
    next_panorama = text("The panorama that was turned up.", optional=True)
    added = one(position.BoardAddition, optional=True)
    takes = one(Goods, optional=True)
    takes_back = flag("The seat's played cards, this one too, return to its hand.", optional=True)
    buries = number("How many campfire cards go under the deck.", optional=True)
    draws = number("How many campfire cards the seat then draws, to keep one.", optional=True)
    score_change = number("What the seat's total changes by, with its campfire cards counted.", optional=True)
    ends_turn = flag(optional=True)
    triggers_end = flag(optional=True)
    conditions = many(position.EndCondition, "Those that trigger the end.", optional=True)


class Unavailable(Serializer):
    """Something that you can't use now."""

    kind = text("`play` for a whole card in your hand, or else the kind of the action that is closed.")
    card = text("The card that would be played.", optional=True)
    subject = text(
        "The market card, the panorama, your field's id, the good to harvest, or `tile`.", optional=True
    )
    trade = number("An index into the field's `trades`.", optional=True)
    reason = text()
    missing = one(Goods, optional=True)


class Goal(Serializer):
    """Something that you could be working towards."""

    kind = text("`panorama`, `add_peak`, `stone` or `discover`: the kind of the action that achieves it.")
    points = number("Absent for laying a tile.", optional=True)
    cost = one(Goods, optional=True)
    missing = one(Goods, optional=True)
    next_step = text("The next thing to do about it, in a sentence or two.")
    next_target = text("The field that `next_step` sends you to.", optional=True)
    action = text("In your turn: the id of a legal action that starts on `next_step`.", optional=True)
    target = text("The field where it is achieved.", optional=True)
    target_name = text(optional=True)
    peak_name = text(optional=True)
    stone = number("The biggest that you could place there.", optional=True)
    subject = text("The panorama.", optional=True)
    level = number("The panorama's.", optional=True)
    pile = number("The panorama's, from 0.", optional=True)
    terrain = text("Of the next tile.", optional=True)
    text = text("The goal in a few words.")


_GOALS = "With `explain`, while you play on. The most points for the least walking come first."


class ActionList(Serializer):
    version = number()
    actions = many(Action, "Empty unless it is your turn.")
    unavailable = many(Unavailable, "With `explain`. Empty unless it is your turn.", optional=True)
    goals = many(Goal, _GOALS, optional=True)


class Prompt(Serializer):
    """The decision that you must make. It always has at least one action."""

    kind = text(_STEPS)
    text = text()
    actions = many(Action)


class FinalScore(Score):
    rank = number("1 is best. Ties share a rank, and those who left share the last.")


class GameResult(Serializer):
    ended = text("`end_conditions`, `round_limit`, `last_contender` or `abandoned`.")
    scores = many(FinalScore, "In seat order.")
    winners = numbers("Seat numbers.")
    unrated_reason = text(
        "Why it changed no rating: `not_wanted`, `practice`, `guest`, `bot`, `same_owner`, `not_played` "
        "or `removed`.",
        optional=True,
    )
    unrated_seats = numbers("In a rated game: the seats that took no part in the rating.", optional=True)


class Occupant(Serializer):
    seat = number()
    kind = text("`user`, `bot` or `open`.")
    name = text("For display.")
    username = text("Absent for a deleted account.", optional=True)
    bot_account = flag("True if someone's program plays this seat. `name` says so too.", optional=True)
    level = text("A bot's level.", optional=True)
    missed_turns = number("While they play on: how many turns in a row, if any.", optional=True)
    next_miss_forfeits = flag("With `missed_turns`: worth a warning.", optional=True)
    status = text("`open`, `invited`, `joined`, `resigned` or `forfeited`.")
    rating_before = number(optional=True)
    rating_after = number(optional=True)
    score = one(Score, optional=True)


class Seat(Occupant):
    """A seat's occupant and, from the start of the game, what it holds."""

    position = text("The pawn's field.", optional=True)
    endorphins = number(optional=True)
    backpack = one(Goods, optional=True)
    hand_size = number(optional=True)
    hand = texts("Only your own, or with `hands=all` everyone's once the game is finished.", optional=True)
    played = texts(optional=True)
    bought = texts("Every card ever bought.", optional=True)
    retired = texts(optional=True)
    stones = numbers("The sizes yet to be placed.", optional=True)
    badges = numbers("Their points.", optional=True)
    panoramas = texts(optional=True)
    campfires = texts(optional=True)


class Invite(Serializer):
    """Shown to the host before the start. Whoever has it may see the game and take an open seat."""

    code = text()
    url = text("Opens the game in the web client.")


class GameSummary(Serializer):
    id = game_id()
    title = text("As the host wrote it: plain text, never markup.", optional=True)
    tournament = game_id("The tournament that it is part of.", optional=True)
    status = text("`waiting`, `active`, `finished` or `aborted`.")
    version = number("The number of the last event. Send it with a move.")
    visibility = text("`private` or `public`.")
    edition = text()
    players = number()
    rated = flag("Before the end, whether it can count for ratings; afterwards, whether it did.")
    rating_note = text("Once it is finished: why it didn't count, or not for everyone.", optional=True)
    practice = flag()
    turn_seconds = number("Absent if there is no clock.", optional=True)
    allow_vacation = flag()
    registered_only = flag("Guests can't sit here.", optional=True)
    allow_bot_accounts = flag("Someone's program may take an open seat.", optional=True)
    created_at = moment()
    updated_at = moment()
    expires_at = moment("When a waiting game is given up.", optional=True)
    closes_without_host = number(
        "For a live table that waits: after how many seconds with no sign of its host it closes.",
        optional=True,
    )
    host_seat = number(optional=True)
    your_seat = number("Absent for a spectator.", optional=True)
    your_turn = flag()
    active_seat = number(optional=True)
    deadline = moment("For the present turn. Compare it with the `Date` header.", optional=True)
    clock_paused = flag("The person to move is on vacation.", optional=True)
    seats = many(Occupant)
    result = one(GameResult, optional=True)
    rematch = game_id("The rematch that is on offer, or has started.", optional=True)
    unseen = number(
        "In a list of your games: the events after the version that you have seen.", optional=True
    )

    def get_fields(self) -> dict[str, serializers.Field]:
        return super().get_fields() | (list_fields.schemas() if type(self) is GameSummary else {})


class Change(Serializer):
    seat = number()
    what = text("A good, `endorphin` or `score`.")
    by = number("Negative for a loss.")


class GameEvent(Serializer):
    version = number("From 1, with no gaps.")
    kind = text(
        "`created`, `joined`, `left`, `declined`, `bot_added`, `seat_changed`, `started`, `action`, "
        "`timed_out`, `forfeited`, `resigned`, `clock_paused`, `clock_resumed`, `clock_extended`, "
        "`finished`, `aborted`, `rematch` or `rematch_ended`."
    )
    at = moment()
    game = game_id("Only in the stream.", optional=True)
    seat = number(optional=True)
    action = text("The action's id. Another seat's bury is just `bury`.", optional=True)
    details = one(ActionDetails, optional=True)
    changes = many(Change, "From `started` on, they add up to every seat's holdings and total.")
    played_by = text("`person`, `bot`, `stand_in` or `record`.", optional=True)
    active_seat = number("Present when a turn begins: whose it is.", optional=True)
    deadline = moment("Present when it is set or moved.", optional=True)
    result = one(GameResult, optional=True)
    reason = text("Why it was aborted: `cancelled` or `expired`.", optional=True)
    cause = text(
        "More on why a seat was lost, a clock extended or the game aborted: `moderator`, `organiser`, "
        "`account_closed`, `same_person`, `host_gone` or `rematch_declined`.",
        optional=True,
    )
    rematch = game_id(optional=True)
    bot_account = flag("True if the player whom it is about is someone's program.", optional=True)
    level = text("Of the bot that is added.", optional=True)
    seat_status = text("What the host has made of a seat: `open` or `invited`.", optional=True)
    rated = flag("Present when a change of seats decides whether the game is rated.", optional=True)
    next_miss_forfeits = flag("On `timed_out`, unless the forfeit follows at once.", optional=True)
    text = text("One line of narration.")


class Game(GameSummary):
    """A game as you may see it. The position is there from the start; `prompt` only when you must act."""

    seats = many(Seat)
    unseen = None
    rules = number("The revision of the rules.")
    setup_hash = text("Commits to the deal. The record has the salt that checks it.")
    invite = one(Invite, optional=True)
    preview = flag(optional=True)
    prompt = one(Prompt, optional=True)
    unavailable = many(Unavailable, "With `explain`. Empty unless it is your turn.", optional=True)
    goals = many(Goal, _GOALS, optional=True)
    round = number(optional=True)
    round_limit = number(optional=True)
    turn = number("How many turns have been finished.", optional=True)
    step = text(f"What the active seat is deciding: {_STEPS}", optional=True)
    pending = one(position.Pending, optional=True)
    drawn = texts("The campfire cards that you are choosing among.", optional=True)
    board = one(position.Board, optional=True)
    backpack_limit = number(optional=True)
    market = many(position.MarketCard, optional=True)
    panoramas = many(position.PanoramaPile, optional=True)
    bank = one(Goods, optional=True)
    stacks = one(position.Stacks, optional=True)
    ending = one(position.Ending, optional=True)
    events = many(GameEvent, "With `since`: the stored events after it, never previewed ones.", optional=True)
    has_more_events = flag(
        "With `since`: whether `events` stops short. `/events` has the rest.", optional=True
    )
    board_unchanged = flag("With `since`: whether `board` is left out, being as it was then.", optional=True)


class GameSummaryPage(page_of(GameSummary)):  # type: ignore[misc]
    cursor = text("With `changed_since`: send this as that next time.", optional=True)
    removed = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        help_text="With `changed_since`: games that you have left, or that no longer pass your filters.",
    )
    reset = flag(
        "With `changed_since`: the list starts afresh, so forget the games that you hold.", optional=True
    )


class EventList(Serializer):
    events = many(GameEvent)
    version = number("The game's present version.")
    has_more = flag("If so, ask again with `after` set to the last event's version.")


class PeakOrder(Serializer):
    forest = texts()
    meadow = texts()
    rock = texts()


class Setup(Serializer):
    """The stacks as they were dealt, from the top."""

    terrain = texts()
    peaks = one(PeakOrder)
    hiking = texts("The market first.")
    campfire = texts()
    panoramas = serializers.ListField(child=texts())


class Forfeit(Serializer):
    seat = number()
    reason = text("`resigned` or `timeout`.")
    after_actions = number("How many actions had been played.")


class Fairness(Serializer):
    salt = text()
    hash = text("The game's `setup_hash`.")


class GameRecord(Serializer):
    """A whole game, in the form that the `replay` command checks."""

    format = text()
    rules = number()
    edition = text()
    edition_data = serializers.DictField(
        required=False, help_text="The edition's file, unless it is bundled."
    )
    players = number()
    setup = one(Setup)
    actions = texts()
    game = game_id()
    finished_at = moment(optional=True)
    seats = many(Occupant)
    result = one(GameResult)
    forfeits = many(Forfeit)
    fairness = one(Fairness)
