import unicodedata

import pytest
from django.core.exceptions import ValidationError

from accounts import services, tasks
from accounts.api import export
from accounts.models import User, names
from accounts.services import naming
from fivepeaks.core.errors import Conflict, Invalid
from tests.accounts.support import PASSWORD, anyone, guest, log_in, registered

ALIKE = [
    ("\u0110uro", "\u00d0uro"),
    ("\u0110uro", "\u00d0URO"),
    ("\u0110uro", "\u00f0uro"),
    ("Ala", "AIa"),
    ("Ola", "01a"),
    ("Marta", "rnarta"),
    ("\u0218tefan", "\u015etefan"),
    ("B\u0103n", "B\u01cen"),
    ("Mira", "Mi\u0307ra"),
    ("Ren\u00e9", "Ren\u00e9\u0301"),
]
APART = [
    ("Mila", "Mlia"),
    ("Mari", "Marl"),
    ("Łucja", "Lucja"),
    ("Việt", "Viet"),
    ("a.b", "a-b"),
    ("p1", "p2"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE + APART)
def test_names_look_alike_as_uts_39_has_it(one, other):
    assert (names.look(one) == names.look(other)) == ((one, other) in ALIKE)


def test_case_changes_the_look_of_no_letter_but_i():
    for letter in names.LETTERS:
        if not set(unicodedata.normalize("NFKD", letter).lower()) & set("iıɨ"):
            assert names.look(letter) == names.look(letter.upper()), letter


@pytest.mark.parametrize(
    "name", ["Việt", "Nguyễn", "Hương", "Lǚ", "Ọlá", "Ẹ́kọ́", "Əli", "Ɗanjuma", "Ŵyn", "Ḥasan"]
)
def test_accented_latin_names_are_accepted_in_any_form(name):
    assert naming.accepted(unicodedata.normalize("NFD", name)) == unicodedata.normalize("NFC", name)


def test_every_latin_letter_with_accents_is_accepted_and_its_key_fits():
    for letter in map(chr, range(0xC0, 0x2000)):
        base, *accents = unicodedata.normalize("NFD", letter)
        if accents and base.isascii() and base.isalpha():
            assert naming.accepted(letter * 2)
    assert (
        max(len(names.key(letter * 40)) for letter in names.LETTERS if names.display_form(letter) == letter)
        <= 80
    )


@pytest.mark.parametrize(
    "name",
    ["\u0410la", "A\u01c0a", "\u0301la", "1\u0301a", "Za\u0336lgo", "q\u0301\u0302\u0303", "guest-l234567O"],
)
def test_other_scripts_loose_accents_and_false_guests_are_refused(name):
    with pytest.raises(Invalid):
        naming.accepted(name)


def test_every_way_to_a_name_refuses_a_lookalike(service):
    owner = registered("\u0110uro")
    body = {"username": "\u00d0uro", "password": PASSWORD}
    for caller, path in [(anyone, "/users"), (guest(), "/me/upgrade"), (owner, "/me/bots")]:
        assert caller.refused("POST", path, body) == (409, "username_taken")
    with pytest.raises(Conflict, match="looks too much"):
        services.rename(User.objects.create_user("Other"), "\u00d0uro")
    with pytest.raises(ValidationError, match="looks too much"):
        User(username="\u00d0uro").clean()
    assert services.rename(User.objects.named("\u0110uro"), "\u00d0uro") == "\u00d0uro"


def test_older_lookalikes_stay_and_guard_their_names(service):
    for name in ("Ala", "AIa"):
        User.objects.create_user(name, PASSWORD)
    User.objects.update(username_look="")
    for _before_and_after in range(2):
        assert anyone.refused("POST", "/users", {"username": "A1a", "password": PASSWORD})[0] == 409
        tasks.clean_up()
    assert not naming.without_look().exists()
    for user in User.objects.all():
        user.clean()
        assert log_in(user.username).json()["user"]["id"] == str(user.public_id)


def test_someone_who_was_renamed_signs_in_with_the_name_that_they_know(lucja):
    user = User.objects.get()
    services.rename(user)
    name = services.rename(user)
    assert names.NEUTRAL.fullmatch(name) and log_in("łucja").json()["user"]["username"] == name
    anyone.ok("POST", "/users", {"username": "Łucja", "password": "a newcomer's own"})
    assert log_in("Łucja").json()["user"]["username"] == name
    assert log_in("Łucja", "a newcomer's own").json()["user"]["username"] == "Łucja"
    assert export.everything_about(User.objects.get(pk=user.pk))["former_name"] == "łucja"
    assert log_in("").status_code == 400 and log_in("Łucja", "a wrong one").status_code == 401
