"""Telling people. A change stores whom to tell, and the director tells a few of them in each step."""

from collections.abc import Iterable

from django.db import transaction

from accounts.models import User
from accounts.notices import outbox
from games.services import feed
from games.tournaments.models import Entrant, News, Tournament

#: A transaction holds a feed's lock for each of them.
PEOPLE_AT_ONCE = 25
STREAM_KIND = "tournament"
ROUND_NOTICE = "tournament_round"
OVER_NOTICE = "tournament_over"


def announce(tournament: Tournament, change: News.Change, user_ids: Iterable[int | None]) -> None:
    people = sorted(set(filter(None, user_ids)))
    News.objects.bulk_create(
        News(
            tournament=tournament,
            change=change,
            round=tournament.round,
            user_ids=people[at : at + PEOPLE_AT_ONCE],
        )
        for at in range(0, len(people), PEOPLE_AT_ONCE)
    )


def announce_to_all(tournament: Tournament, change: News.Change) -> None:
    """The organiser, and those who are still in."""
    entered = tournament.entrants.filter(status=Entrant.Status.ENTERED).values_list("user", flat=True)
    announce(tournament, change, [tournament.organiser_id, *entered])


def tell_next(tournament: Tournament) -> bool:
    """Whether there was anything to tell."""
    news = tournament.news.order_by("pk").first()
    if news is None:
        return False
    facts = {"tournament": str(tournament.pk), "change": news.change, "round": news.round}
    with transaction.atomic():
        is_ours, _by_model = news.delete()  # Of two workers, one finds it gone.
        people = list(User.objects.filter(pk__in=news.user_ids if is_ours else [], is_active=True))
        for person in people:
            outbox.post(person, ROUND_NOTICE if news.change == News.Change.ROUND else OVER_NOTICE, facts)
        feed.post([person.pk for person in people], STREAM_KIND, facts, last=True)
    return True
