"""The shapes of replies."""

from rest_framework import serializers
from rest_framework.serializers import Serializer

from fivepeaks.core.api.paging import page_of
from games.api.shapes.members import flag, game_id, many, moment, number, one, text, texts

_USERNAME = "Empty if the account has been deleted."


class TournamentInvite(Serializer):
    """Shown to the organiser. Whoever has it may see the tournament, and enter it before the start."""

    code = text()
    url = text("Opens the tournament in the web client.")


class TournamentStanding(Serializer):
    rank = number("By `points`, `opposition`, `wins` and `score`. Equals share it. The removed come last.")
    username = text(_USERNAME)
    bot_account = flag("Present if a program plays for it.", optional=True)
    status = text("`entered`, `left`, `no_show` or `removed`.")
    points = serializers.FloatField(help_text="From 0 to 12 a game, by the share of rivals beaten.")
    opposition = serializers.FloatField(help_text="The mean `points` of each game's rivals, added up.")
    wins = number("First places, shared ones too.")
    score = number("The games' own scores, added up.")
    games = number("Games counted so far.")
    byes = number()
    forfeits = number("Games resigned or forfeited.")


class TournamentTable(Serializer):
    round = number()
    game = game_id()
    status = text("`active`, `finished` or `voided`.")
    usernames = texts(f"By seat. {_USERNAME}")
    bot_accounts = texts("Those of them that are programs.", optional=True)
    points = serializers.ListField(
        child=serializers.FloatField(), required=False, help_text="By seat, once the game has counted."
    )
    number = number("Within its round. In a Swiss, the leaders are at table 1.")


class TournamentBye(Serializer):
    round = number()
    username = text(_USERNAME)
    points = serializers.FloatField()


class TournamentSummary(Serializer):
    id = serializers.UUIDField()
    name = text("As the organiser wrote it: plain text, never markup.")
    status = text("`waiting`, `active`, `finished` or `cancelled`.")
    reason = text(
        "Why it was cancelled or finished early: `organiser`, `moderator`, `organiser_gone`, `expired` or "
        "`too_few_entrants`.",
        optional=True,
    )
    reason_text = text("The same as a sentence.", optional=True)
    format = text("`swiss` or `league`.")
    table_size = number()
    rounds = number("Absent before the start, if the field is to decide it.", optional=True)
    round = number("0 before the start. In a league, `rounds` as soon as all its games have begun.")
    dealing = flag("Games are being set up. Their tables appear when all have begun.")
    turn_seconds = number()
    edition = text()
    visibility = text("`public` or `private`.")
    rated = flag()
    allow_vacation = flag()
    allow_bot_accounts = flag()
    registered_only = flag()
    entrants = number("How many are in the standings.")
    max_entrants = number()
    organiser = text("A username. Absent if the account has been deleted.", optional=True)
    organiser_bot_account = flag("Present if the organiser is a program.", optional=True)
    you_organise = flag()
    your_status = text("If you have ever entered: as `status` in the standings.", optional=True)
    url = text("Opens the tournament in the web client.")
    created_at = moment()
    starts_at = moment("When it is to start by itself.", optional=True)
    started_at = moment(optional=True)
    ended_at = moment(optional=True)


class Tournament(TournamentSummary):
    standings = many(
        TournamentStanding, "The whole field, the best first. Before the start, who has entered."
    )
    tables = many(TournamentTable, "By round and number. With `byes`, the latest 1000.")
    byes = many(TournamentBye)
    has_more_tables = flag("Earlier ones were left out. `GET /tournaments/{id}/tables` has them all.")
    scoring_text = text("How points are won and ties are parted, in a few words.")
    invite = one(TournamentInvite, optional=True)


class ExportedTournament(Serializer):
    tournament = one(TournamentSummary)
    joined_at = moment(optional=True)
    standing = one(TournamentStanding, optional=True)
    address_hash = text(
        "Of the network address from which you created it. Kept until it ends.", optional=True
    )


TournamentSummaryPage = page_of(TournamentSummary)
TournamentTablePage = page_of(TournamentTable)
