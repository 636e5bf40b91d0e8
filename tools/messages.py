"""Merge every message of the code and the data into the catalogues, and list the untranslated."""

import argparse
import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.content.levels.files import is_a_realm
from game.content.yaml_file import read_yaml
from game.resources import ROOT
from game.text import LANGUAGES, LOCALE, SOURCE_LANGUAGE
from game.tiled import read_map

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
_NOTE = "# Translators:"
_DATA_FILES = (
    "assets/data/**/*.yaml",
    "assets/realm/*.yaml",
    "assets/skirmish.yaml",
    "maps/*.yaml",
    "assets/starter/levels/*.yaml",
)
_WORDED_KEYS = {
    "answer", "boss", "description", "hint", "name", "names", "sizes", "story", "targets", "text",
    "titles", "victory_text", "watchwords",
}  # fmt: skip
# Babel's own header holds dates, which would change the file on every run.
_HEADER = """\
# Goldmarch's messages. `python -m tools.messages` keeps the list; see docs/developing.md.
msgid ""
msgstr ""
"Language: {catalogue.locale}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {catalogue.plural_forms}\\n"

"""


def extract(root: Path = ROOT) -> Catalog:
    found = Catalog()
    for path in sorted(root.glob("game/**/*.py")):
        place = [(path.relative_to(root).as_posix(), 0)]
        source = path.read_text(encoding="utf-8")
        lines = source.splitlines()
        for line, message in sorted(_calls_in(source), key=lambda call: forms(call[1])):
            above = lines[line - 2].strip()
            notes = [above.removeprefix("# ")] if above.startswith(_NOTE) else []
            found.add(message, locations=place, auto_comments=notes)
    for path in sorted(path for pattern in _DATA_FILES for path in root.glob(pattern)):
        place = [(path.relative_to(root).as_posix(), 0)]
        for words in _words_in(read_yaml(path).data):
            found.add(words, locations=place)
    for path in sorted(filter(is_a_realm, root.glob("maps/*.tmx"))):
        for thing in (it for it in read_map(path).objects if it.name):
            found.add(thing.name, locations=[(f"maps/{path.name}", 0)])
    return found


def _calls_in(source: str) -> Iterator[tuple[int, str | tuple[str, str]]]:
    """Babel's own extractor cannot see into f-strings under Python 3.11."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("_" | "mark"), [ast.Constant(str(words))]):
                yield node.lineno, words
            case ast.Call(ast.Attribute(_, "worded"), [_, ast.Constant(str(words))]):
                yield node.lineno, words
            case ast.Call(
                ast.Name("ngettext"), [ast.Constant(str(one)), ast.Constant(str(many)), _]
            ):
                yield node.lineno, (one, many)


def _words_in(node: object, key: str = "") -> Iterator[str]:
    if isinstance(node, str):
        if node and key in _WORDED_KEYS:
            yield node
    elif isinstance(node, list):
        for item in node:
            yield from _words_in(item, key)
    elif isinstance(node, dict):
        for inner, value in node.items():
            if inner == "targets" and node.get("text"):
                continue  # a goal names its targets only when it has no words of its own
            yield from _words_in(value, inner if isinstance(inner, str) else key)


def read(path: Path) -> Catalog:
    """A file is named for its language. One that is not there yet is empty."""
    if not path.exists():
        return Catalog(locale=path.stem)
    with path.open("rb") as source:
        return read_po(source, locale=path.stem, abort_invalid=True)


def merge(found: Catalog, path: Path) -> Catalog:
    """Adds the new messages to the file, and drops those that are gone."""
    catalogue = read(path)
    catalogue.update(found, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel would take "30% of" for a printf format
    with path.open("wb") as out:
        out.write(_HEADER.format(catalogue=catalogue).encode())
        write_po(
            out,
            catalogue,
            width=100,
            omit_header=True,
            sort_by_file=True,
            ignore_obsolete=True,
            include_lineno=False,
        )
    return catalogue


def forms(words: str | Sequence[str] | None) -> list[str]:
    """A message or its translation, as one string for each plural form."""
    return [words or ""] if isinstance(words, str | None) else list(words)


def untranslated(found: Catalog, catalogue: Catalog) -> list[str]:
    def is_done(message: Message | None) -> bool:
        return message is not None and not message.fuzzy and all(forms(message.string))

    return [forms(it.id)[0] for it in found if it.id and not is_done(catalogue.get(it.id))]


def main(arguments: Sequence[str] | None = None) -> None:
    argparse.ArgumentParser(description=__doc__).parse_args(arguments)
    found = extract()
    for code in TRANSLATED:
        missing = untranslated(found, merge(found, LOCALE / f"{code}.po"))
        for words in missing:
            print(f"{code}: {words!r}")
        print(f"{code}: {len(found) - len(missing)} of {len(found)} messages are translated")


if __name__ == "__main__":
    main()
