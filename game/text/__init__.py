"""Puts the game's data into words. Whatever a player reads goes through `_` or `ngettext`."""

import gettext
from collections.abc import Iterable
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from game import limits
from game.content.assets import TRANSLATIONS
from game.content.translatable import mark as mark
from game.errors import InputError
from game.resources import ASSETS
from game.text.system_language import system_languages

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
    codes = LANGUAGES.keys() - {SOURCE_LANGUAGE}
    return [path for path in TRANSLATIONS.files(mods) if path.stem in codes]


def use_mods_text(mods: Iterable[Path]) -> list[InputError]:
    """A mod translates only its own words, as the game's may be templates. Gives the faults."""
    _of_mods.clear()
    faults = []
    for path in catalogue_files(mods):
        try:
            source = StringIO(limits.read_bytes(path).decode("utf-8-sig"), newline=None)
            messages = read_po(source, abort_invalid=True)
        except (OSError, ValueError, LookupError, InputError, PoFileError) as error:
            faults.append(InputError(path, f"is not a UTF-8 gettext catalogue ({error})"))
            continue
        own = (it for it in messages if it.id and it.string and not (it.pluralizable or it.fuzzy))
        words = {
            str(it.id): str(it.string) for it in own if not _is_the_games(path.stem, str(it.id))
        }
        _of_mods.setdefault(path.stem, {}).update(words)
    return faults


def _is_the_games(code: str, message: str) -> bool:
    return message in getattr(_catalogue_of(code), "_catalog", ())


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
