from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone, translation

from accounts.models import User, times

WINTER = datetime(2031, 12, 28, 10, 9, 47, tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "language", "when", "text"),
    [
        ("", "en", WINTER, "Sunday, 28 December 2031, 10:09 UTC"),
        ("Gone/Zone", "en", WINTER, "Sunday, 28 December 2031, 10:09 UTC"),
        ("Europe/Warsaw", "pl", WINTER, "28 grudnia 2031, 11:09 CET"),
        ("Pacific/Kiritimati", "en", WINTER, "Monday, 29 December 2031, 00:09 UTC+14:00"),
        ("Asia/Kathmandu", "en", WINTER, "Sunday, 28 December 2031, 15:54 UTC+05:45"),
        (
            "Europe/Warsaw",
            "en",
            datetime(2031, 10, 26, 0, 30, tzinfo=UTC),
            "Sunday, 26 October 2031, 02:30 CEST",
        ),
        (
            "Europe/Warsaw",
            "en",
            datetime(2031, 10, 26, 1, 30, tzinfo=UTC),
            "Sunday, 26 October 2031, 02:30 CET",
        ),
    ],
)
def test_a_moment_is_worded_for_its_reader(zone, language, when, text):
    # A request may be in another language than the account's, and a date follows its sentence.
    with translation.override(language):
        assert times.moment(when, User(time_zone=zone, language="pl" if language == "en" else "en")) == text


def test_a_near_moment_has_seconds():
    soon = timezone.now() + timedelta(seconds=15)
    assert times.moment(soon, User()).endswith(f"{soon:%H:%M:%S} UTC")


def test_settings_change_one_at_a_time(lucja):
    before = lucja.ok("GET", "/me")
    assert before["invitations_from"] == "everyone" and "time_zone" not in before
    lucja.ok("PATCH", "/me", {"time_zone": "europe/warsaw"})
    lucja.ok("PATCH", "/me", {"invitations_from": "played_with"})
    assert lucja.ok("GET", "/me") == before | {
        "time_zone": "Europe/Warsaw",
        "invitations_from": "played_with",
    }
    assert lucja.ok("PATCH", "/me", {"time_zone": "", "invitations_from": "everyone"}) == before


@pytest.mark.parametrize(
    "wrong",
    [{"time_zone": zone} for zone in ("Mars/Olympus", "Europe", "../UTC", "localtime", 2)]
    + [{"invitations_from": "x"}],
)
def test_a_wrong_setting_is_named_and_changes_nothing(lucja, wrong):
    assert [lucja("PATCH", "/me", {"language": "pl", **wrong}).json()["field"]] == list(wrong)
    assert lucja.ok("GET", "/me")["language"] == "en"
