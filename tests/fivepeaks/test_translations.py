import gettext
import re
import shutil

import polib
import pytest
from django.conf import settings
from django.utils import translation

from games import engine
from games.presentation import games
from games.presentation.phrases import PROMPTS, phrasebook
from games.scenarios import SCENARIOS
from games.services.refusals import reason_of
from tests.api import ok
from tests.games.api.test_picture import words
from tests.games.api.test_practice import practise
from tests.games.support import BOT, ME, move, recorded, start
from tools import translations

POLISH = {"Accept-Language": "pl-PL,pl;q=0.9,en;q=0.5"}
TEXT_FIELDS = {"text", "label", "name", "description"}
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[a-z%]|\{\w*\}|</?\w+>")

every_catalog = pytest.mark.parametrize(
    ("language", "domain"),
    [(code, domain) for code, _ in settings.LANGUAGES if code != "en" for domain in translations.DOMAINS],
)


def catalog(language, domain):
    return polib.pofile(str(translations.catalog_path(language, domain)))


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def forms(entry):
    return [entry.msgstr_plural[index] for index in sorted(entry.msgstr_plural)] or [entry.msgstr]


@every_catalog
@pytest.mark.skipif(not shutil.which("xgettext"), reason="Finding the source's texts needs GNU gettext.")
def test_every_text_in_the_source_is_translated(language, domain):
    translated = catalog(language, domain).translated_entries()
    assert keys(translated) == keys(translations.extract(domain, language)), "python -m tools.translations"


@every_catalog
def test_translations_keep_their_placeholders_and_have_every_plural(language, domain):
    entries = catalog(language, domain)
    plurals = int(re.search(r"nplurals=(\d)", entries.metadata["Plural-Forms"])[1])
    for entry in entries:
        assert len(forms(entry)) == (plurals if entry.msgid_plural else 1), entry.msgid
        for form in forms(entry):
            assert sorted(PLACEHOLDER.findall(form)) == sorted(
                PLACEHOLDER.findall(entry.msgid_plural or entry.msgid)
            )


@every_catalog
def test_the_compiled_catalog_is_current(language, domain):
    compiled = translations.catalog_path(language, domain).with_suffix(".mo")
    with compiled.open("rb") as file:
        assert (
            gettext.GNUTranslations(file).info()["plural-forms"]
            == catalog(language, domain).metadata["Plural-Forms"]
        )
    assert {(entry.msgctxt, entry.msgid): forms(entry) for entry in polib.mofile(str(compiled))} == {
        (entry.msgctxt, entry.msgid): forms(entry) for entry in catalog(language, domain)
    }


def texts_that_differ(english, polish, key=""):
    """Each pair of texts in two replies, which must be alike in all else."""
    if isinstance(english, dict):
        assert english.keys() == polish.keys()
        return [pair for key in english for pair in texts_that_differ(english[key], polish[key], key)]
    if isinstance(english, list):
        return [pair for both in zip(english, polish, strict=True) for pair in texts_that_differ(*both, key)]
    if key in TEXT_FIELDS - {"name"}:
        assert english != polish
    elif key != "name":
        assert english == polish
    return [(english, polish)] if english != polish else []


def assert_in_polish(caller, url):
    pairs = texts_that_differ(ok(caller.get(url)), ok(caller.get(url, POLISH)))
    assert pairs
    for english, polish in pairs:
        shared = set(re.findall(r"[a-z]{4,}", english.lower())) & set(re.findall(r"\w+", polish.lower()))
        assert shared <= PEAK_WORDS, polish


PEAKS = engine.components(engine.bundled_edition())["peaks"]
PEAK_WORDS = {word for peak in PEAKS for word in re.findall(r"\w+", peak["name"].lower())}


@pytest.mark.parametrize("name", ["five-purposeful", "two-campfires"])
def test_a_whole_game_is_told_in_polish_with_the_same_ids(ala, name):
    path, _ = practise(ala, record=recorded(name))
    assert_in_polish(ala, f"{path}/events?limit=1000")


def test_every_prompt_and_its_labels_come_in_polish(ala):
    for kind in PROMPTS:
        assert_in_polish(ala, practise(ala, scenario=kind)[0])


@pytest.mark.parametrize("url", ["/editions/bieszczady-1", "/bots", "/scenarios"])
def test_lists_come_in_polish(anonymous, url):
    assert_in_polish(anonymous, url)


def test_every_label_and_refusal_of_a_game_can_be_worded_in_polish():
    record = SCENARIOS["game_over"].record
    state = record.start()
    with translation.override("pl"):
        for index, action in enumerate(record.actions):
            assert all(legal["label"] for legal in games.actions(state, state.legal()))
            for other in set(record.actions[index % 10 :: 10]) - set(state.legal()):
                with pytest.raises(engine.IllegalAction) as refusal:
                    state.apply(other)
                assert reason_of(refusal.value) != str(refusal.value)
            state.apply(action)


def test_amounts_are_declined():
    with translation.override("pl"):
        amounts = [phrasebook().amount("berry", count) for count in (1, 2, 5, 12, 22)]
    assert amounts == ["1 jagodę", "2 jagody", "5 jagód", "12 jagód", "22 jagody"]


def test_a_move_its_refusal_and_the_picture_in_polish(ala):
    path = start(ala, BOT)
    ala.headers.update(POLISH)
    refused = move(ala, path, "march:-1,0", "stone:3").json()
    assert (refused["code"], refused["detail"]) == (
        "illegal_action",
        "Kamienie można kłaść tylko na szczytach",
    )
    ok(move(ala, path, "camp:rest"))
    told = ok(ala.get(f"{path}/events?after=2"))["events"][0]["text"]
    assert told == "Ala zagrywa kartę Obozowisko i odpoczywa (bierze 2 endorfiny)."
    assert {"Runda 1", "Ryneczek", "0 punktów"} <= set(words(ala.get(f"{path}/board.svg").content))


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"seats": [ME]},
        {"seats": [ME] * 6},
        {"seats": [ME, ME]},
        {"seats": [ME, {"kind": "dog"}]},
        {"seats": [ME, BOT], "rated": 1},
        {"seats": [ME, BOT], "edition": 1},
        {"seats": [ME, BOT], "edition": "\x00"},
        {"seats": [ME, BOT], "turn_seconds": 1},
    ],
)
def test_errors_come_in_polish_with_the_same_code_and_field(ala, body):
    english, polish = (ala.request("POST", "/games", body, headers).json() for headers in ({}, POLISH))
    assert (polish["code"], polish["field"]) == (english["code"], english["field"])
    assert polish["detail"] != english["detail"]
