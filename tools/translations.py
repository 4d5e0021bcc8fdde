"""Bring each language's catalogs into step with the source, compile them, and list what is untranslated.

    python -m tools.translations [NEW_LANGUAGE ...]

It needs GNU gettext. The compiled files are committed, so that running the service doesn't.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "fivepeaks" / "locale"
PACKAGES = ["fivepeaks", "accounts", "games", "bots"]
#: The server's texts, and the web client's.
DOMAINS = ["django", "djangojs"]


def catalog_path(language: str, domain: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / f"{domain}.po"


def extract(domain: str, language: str) -> polib.POFile:
    """The source's messages, untranslated. Django works on a copy, since it writes beside what it reads."""
    with tempfile.TemporaryDirectory() as folder:
        for package in PACKAGES:
            ignored = shutil.ignore_patterns("locale", "migrations", "__pycache__", "*.so")
            shutil.copytree(ROOT / package, Path(folder, package), ignore=ignored)
        Path(folder, "locale").mkdir()
        options = ["--locale", language, "--domain", domain, "--add-location", "file", "--verbosity", "0"]
        environment = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        command = [sys.executable, "-m", "django", "makemessages", *options]
        subprocess.run(command, cwd=folder, env=environment, check=True)
        return polib.pofile(f"{folder}/locale/{language}/LC_MESSAGES/{domain}.po", wrapwidth=0)


def update(language: str, domain: str) -> list[polib.POEntry]:
    """Rewrite and compile one catalog, and give the entries that need a translator."""
    path, catalog = catalog_path(language, domain), extract(domain, language)
    catalog.header, catalog.metadata_is_fuzzy = "", False
    catalog.metadata = {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": catalog.metadata["Plural-Forms"],
    }
    if path.exists():
        before = polib.pofile(str(path))
        catalog.header = before.header
        catalog.metadata["Plural-Forms"] = before.metadata["Plural-Forms"]
        known = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in before}
        for entry in catalog:
            if old := known.get((entry.msgctxt, entry.msgid, entry.msgid_plural)):
                entry.msgstr, entry.msgstr_plural = old.msgstr, old.msgstr_plural
                entry.tcomment, entry.fuzzy = old.tcomment, old.fuzzy
    path.parent.mkdir(parents=True, exist_ok=True)
    catalog.save(str(path), newline="\n")
    catalog.save_as_mofile(str(path.with_suffix(".mo")))
    return [entry for entry in catalog if not entry.translated()]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("new", nargs="*", metavar="NEW_LANGUAGE", help="a code such as de")
    languages = {*parser.parse_args().new, *(folder.parent.name for folder in LOCALE.glob("*/LC_MESSAGES"))}
    if not shutil.which("xgettext"):
        parser.error("xgettext is not on PATH: install GNU gettext")
    missing = 0
    for language in sorted(languages):
        for domain in DOMAINS:
            for entry in update(language, domain):
                print(f"{catalog_path(language, domain).relative_to(ROOT)}: untranslated: {entry.msgid}")
                missing += 1
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
