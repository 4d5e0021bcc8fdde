from datetime import timedelta

import pytest
from django.utils import timezone
from oauth2_provider.models import AccessToken

from accounts import services, tokens
from accounts.models import User

pytestmark = pytest.mark.django_db


def test_a_use_costs_one_query_and_gives_the_whole_user(django_assert_num_queries):
    guest = services.create_guest()
    secret = tokens.issue(guest, scopes=["play", "read"])
    with django_assert_num_queries(1):
        user, token = tokens.use(secret)
        assert (user, user.public_id, user.created_at) == (guest, guest.public_id, guest.created_at)
        assert user.is_guest is True and token.scope == "read play"


def test_the_first_use_in_a_day_extends_the_token_and_marks_the_user_seen(django_assert_num_queries):
    secret, now = tokens.issue(services.create_guest()), timezone.now()
    AccessToken.objects.update(updated=now - timedelta(hours=25), expires=now + timedelta(minutes=1))
    User.objects.update(last_seen_at=now - timedelta(hours=25))
    tokens.use(secret)
    assert AccessToken.objects.get().expires > now + timedelta(days=365)
    assert User.objects.get().last_seen_at >= now
    with django_assert_num_queries(1):
        tokens.use(secret)


@pytest.mark.parametrize(
    "end",
    [
        lambda token: tokens.revoke(token.pk),
        lambda token: AccessToken.objects.update(expires=timezone.now()),
        lambda token: User.objects.update(is_active=False),
    ],
)
def test_a_token_ends_for_requests_and_for_streams_alike(end):
    secret = tokens.issue(services.create_guest())
    _user, token = tokens.use(secret)
    assert tokens.is_live(token.pk)
    end(token)
    assert (tokens.use(secret), tokens.is_live(token.pk)) == (None, False)


def test_live_tokens_are_picked_out_of_many_in_a_few_queries(django_assert_max_num_queries):
    user, suspended = services.create_guest(), services.create_guest()
    kept, revoked, expired, _ = (tokens.use(tokens.issue(u))[1].pk for u in (user, user, user, suspended))
    tokens.revoke(revoked)
    AccessToken.objects.filter(pk=expired).update(expires=timezone.now())
    User.objects.filter(pk=suspended.pk).update(is_active=False)
    with django_assert_max_num_queries(25):
        assert tokens.live(range(kept + 19_999, kept - 1, -1)) == {kept}
