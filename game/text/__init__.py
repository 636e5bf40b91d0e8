"""Puts the game's data into words. Whatever a player reads goes through `_` or `ngettext`."""

import gettext
from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.content.assets import TRANSLATIONS
from game.content.translatable import mark as mark
from game.errors import Problem
from game.resources import ASSETS
from game.text.po_file import read_po_file
from game.text.system_language import system_languages
from game.tiled.documents import stamps_of

LANGUAGES = {"en": "English", "ru": "Русский"}
"""Each by its own name for itself."""
SOURCE_LANGUAGE = "en"
LOCALE = ASSETS / "locale"
_catalogue = gettext.NullTranslations()
_language = SOURCE_LANGUAGE
_of_mods: dict[str, dict[str, str]] = {}


def _(message: str) -> str:
    words = _catalogue.gettext(message) if message else ""
    return _of_mods.get(_language, {}).get(message, words) if words == message else words


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_language(code: str) -> None:
    """With no code, or one that is unknown, it follows the system."""
    global _language
    if code not in LANGUAGES:
        code = next((it for it in system_languages() if it in LANGUAGES), SOURCE_LANGUAGE)
    _language = code
    use_catalogue(_catalogue_of(code))


def catalogue_files(mods: Iterable[Path]) -> list[Path]:
    return [path for path in TRANSLATIONS.files(mods) if path.stem.lower() in LANGUAGES]


def use_mods_text(mods: Iterable[Path]) -> None:
    """Switch to these mods' translations. An entry that has a mistake is left out."""
    _of_mods.clear()
    for path in catalogue_files(mods):
        _of_mods.setdefault(path.stem.lower(), {}).update(_own_words(path, *stamps_of([path])))


def mod_text(mod: Path | None, message: str) -> str:
    """One mod's text in the player's language, whether or not that mod is in use."""
    for path in (it for it in catalogue_files(filter(None, [mod])) if it.stem.lower() == _language):
        if words := _own_words(path, *stamps_of([path])).get(message):
            return words
    return _(message)


def translation_problems(mods: Iterable[Path]) -> list[Problem]:
    return [it for path in catalogue_files(mods) for it in read_po_file(path).problems]


def games_translation(code: str, message: str) -> str | None:
    """The game's own words for a message, or None if it is not one of the game's."""
    complete = next(it for it in (code, *LANGUAGES) if it != SOURCE_LANGUAGE)
    is_the_games = message in getattr(_catalogue_of(complete), "_catalog", ())
    return _catalogue_of(code).gettext(message) if is_the_games else None


@lru_cache(maxsize=64)
def _own_words(path: Path, stamp: object) -> dict[str, str]:
    """A mod translates only its own words, as the game's may be templates."""
    words, code = read_po_file(path).translations, path.stem.lower()
    return {key: it for key, it in words.items() if games_translation(code, key) is None}


@cache
def _catalogue_of(code: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no .mo file to go stale."""
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    compiled = BytesIO()
    with (LOCALE / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=code))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
