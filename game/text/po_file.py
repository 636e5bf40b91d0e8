"""Reads a mod's gettext catalogue, and reports each mistake in it by its line."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from game import limits
from game.errors import InputError, Problem

_LARGEST_FILE = 8 * 2**20
_MOST_PROBLEMS = 200
_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*(.*)", re.DOTALL)
_TORN = "\0"  # stands for the text of a line that cannot be read


@dataclass
class PoFile:
    path: Path
    header: Message | None = None
    entries: dict[str, Message] = field(default_factory=dict)
    """By source text. An entry that has a mistake is left out."""
    obsolete: dict[str, Message] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def translations(self) -> dict[str, str]:
        done = {key: it for key, it in self.entries.items() if it.string and not it.fuzzy}
        return {key: str(it.string) for key, it in done.items()}


class _Collector(Catalog):
    """Keeps each entry as it was written. A `Catalog` would merge twins without a word."""

    def __init__(self) -> None:
        super().__init__()
        self.written: list[Message] = []

    def __setitem__(self, _: object, message: Message) -> None:
        self.written.append(message)


def read_po_file(path: Path) -> PoFile:
    """Babel alone would take the last letter of an unclosed text for its quote."""
    file, collector = PoFile(path), _Collector()
    try:
        text = normalize("NFC", limits.read_bytes(path, _LARGEST_FILE).decode("utf-8-sig"))
        PoFileParser(collector, abort_invalid=True).parse(_sound_lines(text, file))
    except InputError as error:
        file.problems += error.problems
    except OSError as error:
        file.problems.append(Problem(path, f"cannot be read ({error.strerror})"))
    except UnicodeError:
        file.problems.append(Problem(path, "is not UTF-8 text", fix="save it as UTF-8"))
    except (PoFileError, ValueError, LookupError) as error:
        line = error.lineno + 1 if isinstance(error, PoFileError) else None
        fix = "write each as a line with `msgid`, and then one with `msgstr`"
        file.problems = file.problems or [Problem(path, "an entry is not whole", line, fix)]
    for message in collector.written:
        _add(message, file)
    file.obsolete = {str(it.id): it for it in collector.obsolete.values() if not it.pluralizable}
    del file.problems[_MOST_PROBLEMS:]
    return file


def _sound_lines(text: str, file: PoFile) -> list[str]:
    """The lines, with a mark in place of any text that is not properly quoted."""
    lines = [it.strip() for it in re.split(r"\r\n?|\n", text)]
    keywords: dict[int, str] = {}
    follows_a_mistake = False
    for index, line in enumerate(lines):
        if not line or line.startswith("#"):
            continue
        keyword, quoted = _KEYWORD.findall(line)[0]
        words = _objection(keyword, quoted)
        if words and (keyword or not follows_a_mistake):
            _refuse(file, index + 1, words)
        follows_a_mistake = bool(words)
        lines[index] = f'{keyword} "{_TORN}"' if words else f"{keyword} {quoted}"
        keywords |= {index: keyword} if keyword else {}
    _blank_halves(lines, keywords, file)
    return lines


def _blank_halves(lines: list[str], keywords: dict[int, str], file: PoFile) -> None:
    """Take out each `msgid` that has no `msgstr`, and each `msgstr` that has no `msgid`."""
    starts, order = [*keywords, len(lines)], ["", *keywords.values(), ""]
    for at, (start, end) in enumerate(pairwise(starts)):
        before, keyword, after = order[at : at + 3]
        if keyword == "msgid" and not after.startswith(("msgstr", "msgid_plural")):
            words = "this `msgid` has no `msgstr`; put one on the next line"
        elif keyword == "msgstr" and not before.startswith("msgid"):
            words = "this `msgstr` has no `msgid`; put one on the line before"
        else:
            continue
        torn_before = starts[max(at - 1, 0)] if keyword == "msgstr" else start
        if not any(_TORN in it for it in lines[torn_before:end]):
            _refuse(file, start + 1, words)
        lines[start:end] = [it * it.startswith("#") for it in lines[start:end]]


def _refuse(file: PoFile, line: int, words: str) -> None:
    file.problems += InputError(file.path, words, line).problems


def _objection(keyword: str, quoted: str) -> str:
    if not quoted.startswith('"'):
        if keyword:
            return f'the text after `{keyword}` is not in quotes; put a straight " on each side'
        return "this line cannot be read; begin it with `msgid`, `msgstr`, a quote or `#`"
    if not re.sub(r"\\.", "x", quoted[1:]).endswith('"'):
        return 'the quote is not closed at the end of the line; end each line of a text with "'
    return ""


def _add(message: Message, file: PoFile) -> None:
    source, line = str(message.id), message.lineno
    if message.pluralizable:
        fix = "give it one `msgid` and one `msgstr`"
        file.problems.append(Problem(file.path, "a mod's text has no plural forms", line, fix))
    elif _TORN in f"{source}{message.string}":
        return
    elif not source:
        file.header = message
    elif not ((first := file.entries.get(source)) and first.string):
        file.entries[source] = message
    elif message.string not in ("", first.string):
        cause = f"this text is already translated otherwise, on line {first.lineno}"
        file.problems.append(Problem(file.path, cause, line, "remove one of the two"))
