"""Writes a mod's translation file, and finds what is amiss in one."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import normalize, write_po

from game.content.assets import TRANSLATIONS
from game.content.mods import load_content
from game.content.names import suggestion
from game.content.needs import with_needs
from game.content.realm.files import load_realm_content
from game.content.texts import Passage, texts_of_mod
from game.errors import InputError, Problem
from game.storage.files import write_atomically
from game.text import LANGUAGES, catalogue_files, games_translation
from game.text.po_file import PoFile, read_po_file
from game.ui.kit.fonts import is_in_own_font

_HEADER = """\
Language: {code}
MIME-Version: 1.0
Content-Type: text/plain; charset=UTF-8
Content-Transfer-Encoding: 8bit
"""
_THE_GAMES = "The game has this text too, and always shows its own translation."
_PLACEHOLDER = re.compile(r"\{\w+\}")
_MOST_SHOWN, _MOST_WARNINGS = 12, 50


@dataclass(frozen=True)
class Tally:
    path: Path
    texts: int
    untranslated: int
    obsolete: int
    """Translations of text that the mod no longer has. They are kept, as comments."""


def update_catalogue(mod: Path, code: str, others: Sequence[Path] = ()) -> Tally:
    """Add the mod's text to its catalogue for a language. No translation is ever removed."""
    mods = with_needs([*others, mod])
    load_realm_content(mods)  # a mistake could hide some text
    own, borrowed = _passages(mod, mods)
    path = TRANSLATIONS.assets_in(mod).get(code, [mod / TRANSLATIONS.folder / f"{code}.po"])[0]
    old = read_po_file(path) if path.exists() else PoFile(path)
    if old.problems:
        raise InputError.of(old.problems)
    known, new = old.obsolete | old.entries, Catalog()
    for passage in (*own, *(it for it in borrowed if it.text in known)):
        if passage.text not in new:
            new[passage.text] = _entry(passage, known.get(passage.text), mod, code)
    new.obsolete = {key: it for key, it in known.items() if it.string and key not in new}
    write_atomically(path, _as_file(new, old.header, code))
    untranslated = sum(bool(it.id) and (it.fuzzy or not it.string) for it in new)
    return Tally(path, len(new), untranslated, len(new.obsolete))


def text_warnings(mod: Path, mods: Sequence[Path]) -> Iterator[Problem]:
    """Translations that will not be shown as they were meant, and letters that may be missing."""
    own, borrowed = _passages(mod, mods)
    sources = dict.fromkeys(it.text for it in (*own, *borrowed))
    yield from _of_letters([(it.file, it.text) for it in own])
    for path in TRANSLATIONS.files([mod]):
        if path not in catalogue_files([mod]):
            fix = f"name it {' or '.join(f'{it}.po' for it in LANGUAGES)}"
            yield Problem(path, "it is not read, as the game has no such language", fix=fix)
        elif not (file := read_po_file(path)).problems:
            code = path.stem.lower()
            yield from [*_of_entries(file, code, [*sources])][:_MOST_WARNINGS]
            yield from _of_gaps(file, code, own, mod)
            yield from _of_letters([(path, it) for it in file.translations.values()])


def _passages(mod: Path, mods: Sequence[Path]) -> tuple[list[Passage], list[Passage]]:
    """The mod's own text, and that of the mods that it needs, which it may translate too."""
    content, needed = load_content(mods), with_needs([*mods, mod])
    others = (it for it in needed if it.resolve() != mod.resolve())
    return [*texts_of_mod(mod, content)], [
        it for each in others for it in texts_of_mod(each, content)
    ]


def _entry(passage: Passage, old: Message | None, mod: Path, code: str) -> Message:
    games = games_translation(code, passage.text) if code in LANGUAGES else None
    is_own = passage.file.is_relative_to(mod)
    file = passage.file.relative_to(mod).as_posix() if is_own else passage.file.name
    message = Message(
        passage.text,
        (old and old.string) or games or "",
        auto_comments=[f"{file}: {passage.place}", *[_THE_GAMES] * bool(games)],
        user_comments=old.user_comments if old else (),
    )
    message.flags = {"fuzzy"} if old and old.fuzzy else set()  # Babel takes "30% of" for a format
    return message


def _as_file(catalogue: Catalog, header: Message | None, code: str) -> bytes:
    """The translator's own header is kept. Babel's holds dates, which would change on every run."""
    fields = str(header.string) if header and header.string else _HEADER.format(code=code)
    fields = re.sub(r"charset=[\w-]+", "charset=UTF-8", fields)
    comments = "".join(f"# {it}".rstrip() + "\n" for it in (header.user_comments if header else ()))
    out = io.BytesIO()
    out.write(f'{comments}msgid ""\nmsgstr {normalize(fields, width=100)}\n\n'.encode())
    write_po(out, catalogue, width=100, omit_header=True)
    return out.getvalue()


def _of_entries(file: PoFile, code: str, sources: list[str]) -> Iterator[Problem]:
    known = {*sources}
    for source, entry in file.entries.items():
        games, words = games_translation(code, source), str(entry.string)
        wanted, given = ({*_PLACEHOLDER.findall(it)} for it in (source, words))
        if not words or words == games:
            continue
        if games is not None:
            cause, fix = f"the game has this text too, and shows “{games}”", "reword your text"
        elif source not in known:
            cause, fix = f"the mod has no text “{source[:60]}”", _likely_text(source, sources)
        elif entry.fuzzy:
            cause, fix = "it is not shown, as it is marked fuzzy", "remove its `#, fuzzy` line"
        elif wanted != given:
            cause = f"the translation has {_listed(given)}, where the text has {_listed(wanted)}"
            fix = "copy what is in braces as it is"
        else:
            continue
        yield Problem(file.path, cause, entry.lineno, fix)


def _likely_text(source: str, sources: list[str]) -> str:
    words = suggestion(source, sources)
    return words if words.startswith("did you") else "`goldmarch strings` sets such entries aside"


def _listed(placeholders: set[str]) -> str:
    return ", ".join(sorted(placeholders)) or "nothing in braces"


def _of_gaps(file: PoFile, code: str, passages: list[Passage], mod: Path) -> Iterator[Problem]:
    done = {source for source, it in file.entries.items() if it.string}
    texts = dict.fromkeys(it.text for it in passages if it.text not in done)
    if gaps := [it for it in texts if games_translation(code, it) is None]:
        cause = f"it has no translation of “{gaps[0][:60]}”"
        cause += f" and {len(gaps) - 1} more" * (len(gaps) > 1)
        fix = f"run `goldmarch strings {mod} --language {code}`, and fill in the empty entries"
        yield Problem(file.path, cause, fix=fix)


def _of_letters(texts: list[tuple[Path, str]]) -> Iterator[Problem]:
    lacking = {it: path for path, text in texts for it in text if not is_in_own_font(it)}
    if lacking:
        shown = " ".join([*lacking][:_MOST_SHOWN]) + "…" * (len(lacking) > _MOST_SHOWN)
        cause = f"the game's font lacks {shown}, so a player who has no font with them sees boxes"
        yield Problem(next(iter(lacking.values())), cause)
