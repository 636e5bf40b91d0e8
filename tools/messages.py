"""Merge every message of the code and the data into the catalogues, and list the untranslated."""

import argparse
import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.content.campaigns.campaign import Campaign
from game.content.levels.files import is_a_realm, maps_in, mission_path
from game.content.levels.mission import Mission
from game.content.mods import campaign_files, load_content
from game.content.realm.level import Tale
from game.content.texts import Passage, texts_of_data, texts_of_file, texts_of_level
from game.generate.tables import Tables
from game.resources import ROOT
from game.text import LANGUAGES, LOCALE, SOURCE_LANGUAGE

TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]
_NOTE = "# Translators:"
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
    for passage in sorted(_texts_of_the_game(root), key=lambda it: it.file):
        found.add(passage.text, locations=[(passage.file.relative_to(root).as_posix(), 0)])
    return found


def _texts_of_the_game(root: Path) -> Iterator[Passage]:
    """Those of its data and levels, found just as `goldmarch strings` finds a mod's."""
    assets, content = root / "assets", load_content()
    yield from texts_of_data(assets)
    for path in assets.glob("skirmish.yaml"):
        yield from texts_of_file(Tables, path)
    for path in campaign_files(assets):
        yield from texts_of_file(Campaign, path)
    for path in maps_in(assets / "starter/levels"):  # these maps get their tilesets from `new`
        yield from texts_of_file(Tale if is_a_realm(path) else Mission, mission_path(path, {}))
    for path in maps_in(root / "maps"):
        yield from texts_of_level(path, content)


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
