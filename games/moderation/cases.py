"""A report beside how things stand, and what a moderator can do about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from games.chat import selectors as chat
from games.chat.models import Message
from games.models import Game, Seat
from games.moderation.models import Decision, Report
from games.tournaments.models import Tournament


def reports_for(moderator: User) -> QuerySet[Report]:
    """Nobody learns who has reported them, not even a superuser."""
    reports = Report.objects.select_related("reporter", "subject__owner")
    return reports.exclude(Q(subject=moderator) | Q(subject__owner=moderator))


@dataclass(frozen=True)
class Offer:
    """An action that would change something."""

    kind: str
    #: Whom it is done to.
    person: User | None = None
    message: Message | None = None

    @property
    def name(self) -> str:
        """What a button sends. It names the person, since a seat may change hands."""
        target = self.message or self.person
        return f"{self.kind}:{target.pk}" if target else self.kind


class Case:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.subject = report.subject if report.subject and not report.subject.closing_since else None

    @cached_property
    def stamp(self) -> int:
        """A page sends it back, so a click counts only if nothing was decided since the page was made."""
        return self.report.decisions.order_by("id").values_list("id", flat=True).last() or 0

    @cached_property
    def game(self) -> Game | None:
        games = Game.objects.defer("setup", "state").select_related("host")
        return games.filter(pk=self.report.game_id).first() if self.report.game_id else None

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.game.seats.select_related("user")) if self.game else []

    @cached_property
    def tournament(self) -> Tournament | None:
        which = self.report.tournament_id
        return Tournament.objects.select_related("organiser").filter(pk=which).first() if which else None

    @cached_property
    def messages(self) -> dict[int, Message]:
        """Those of the evidence that still exist."""
        ids = [copy["id"] for copy in self.report.evidence.get("messages", ())]
        return Message.objects.select_related("author").in_bulk(ids)

    @cached_property
    def silenced_until(self) -> Any:
        return chat.silenced_until(self.subject) if self.subject else None

    def replaced(self, kind: str, present: str, **about: Any) -> str:
        """The name or title that a decision of this kind took away, if what it left still stands."""
        last = Decision.objects.filter(kind=kind, **about).order_by("id").last()
        return last.facts["old"] if last and last.facts["new"] == present else ""

    @cached_property
    def former_name(self) -> str:
        return self.replaced("rename", self.subject.username, subject=self.subject) if self.subject else ""

    @cached_property
    def former_title(self) -> str:
        game = self.game
        return self.replaced("remove_title", game.title, facts__game=str(game.pk)) if game else ""

    @cached_property
    def former_tournament_name(self) -> str:
        if self.tournament is None:
            return ""
        about = {"facts__tournament": str(self.tournament.pk)}
        return self.replaced("remove_tournament_name", self.tournament.name, **about)

    def offers(self, moderator: User) -> list[Offer]:
        """All but what would touch the moderator's own affairs or, short of a superuser, other staff."""
        offers = [*self._on_report(), *self._on_messages(), *self._on_person(), *self._on_titles()]
        people = {seat.user.person_id for seat in self.seats if seat.user}
        if moderator.is_superuser or moderator.pk not in people:
            offers += self._on_game()
        return [offer for offer in offers if _is_within_reach(offer.person, moderator)]

    def _on_report(self) -> Iterator[Offer]:
        is_open = self.report.status == Report.Status.OPEN
        return map(Offer, ["dismiss", "close"] if is_open else ["reopen"])

    def _on_messages(self) -> Iterator[Offer]:
        for message in self.messages.values():
            yield Offer("restore_message" if message.removed else "remove_message", message.author, message)

    def _on_person(self) -> Iterator[Offer]:
        if person := self.subject:
            yield Offer("silence", person)
            if self.silenced_until:
                yield Offer("lift_silence", person)
            if not person.is_guest:  # A guest's name is the service's own.
                yield Offer("rename", person)
            if self.former_name:
                yield Offer("restore_name", person)
            yield Offer("suspend" if person.is_active else "reinstate", person)

    def _on_titles(self) -> Iterator[Offer]:
        if self.game and (self.game.title or self.former_title):
            yield Offer("remove_title" if self.game.title else "restore_title", self.game.host)
        if self.tournament:
            kind = "restore_tournament_name" if self.former_tournament_name else "remove_tournament_name"
            yield Offer(kind, self.tournament.organiser)

    def _on_game(self) -> Iterator[Offer]:
        if self.game and not self.game.is_over:
            yield from (Offer("forfeit", seat.user) for seat in self.seats if seat.is_person)
            if self.game.deadline or self.game.paused_seconds is not None:
                yield Offer("extend_clock")
            yield Offer("void")


def _is_within_reach(person: User | None, moderator: User) -> bool:
    if person is None:
        return True
    is_staff = person.is_staff or person.is_superuser
    return person.person_id != moderator.pk and (moderator.is_superuser or not is_staff)
