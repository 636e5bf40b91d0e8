"""Puts the game's data into words. Whatever a player reads goes through `_` or `ngettext`."""

import gettext

LANGUAGES = {"en": "English"}
"""Each by its own name for itself."""
_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def mark(message: str) -> str:
    """Flags words in a table for the catalogue; they are translated where they are used."""
    return message


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def use_language(code: str) -> None:
    """With no code, or one that is unknown, it follows the system."""
    use_catalogue(gettext.NullTranslations())
