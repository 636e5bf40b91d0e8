"""Explains YAML that cannot be parsed, or that parses into what no one means."""

import re
from collections.abc import Iterator, Sequence

import yaml

from game.content.mistakes.values import shown

_QUOTE_IT = "put the whole text in quotes"
_NO_KEY = "this line has no key; write `key: value`, with a space after the colon"
_PROBLEMS = (  # the parser's words, whether to blame the value's first line, and our words
    (
        "another document|document start",
        False,
        "a second document begins here; remove the line of `---` or `...`",
    ),
    (
        "escape|hexdecimal",
        False,
        "a backslash means something in double quotes; double it, or use single quotes",
    ),
    ("quoted scalar", True, "the quote that opens here is never closed; close it"),
    (
        "',' or",
        True,
        "the bracket that opens here is not closed; close it or add a missing comma, and if a text "
        "has braces or colons, put the whole text in quotes",
    ),
    ("expected ':'", True, _NO_KEY),
    (
        "mapping values",
        False,
        "a colon is out of place; put text that has one in quotes, or mend the indent",
    ),
    (
        "block (mapping|collection)",
        False,
        "this line does not fit those above it; indent it as far as the other keys of its entry, "
        "and check its dash and brackets",
    ),
    ("node content", False, "a value is missing; remove a stray comma, or close the bracket"),
    ("duplicate anchor", False, "this `&` name is given twice; rename one"),
)
_LONGEST_LINE = 1000
_OPEN_QUOTE = re.compile(r"""[:-] +(?:(")(?:[^"\\]|\\.)*|(')(?:[^']|'')*)$""")
_TEXT_AFTER_ITS_END = re.compile(r"""[:-] +(".*"|'.*'|\[.*\]|\{.*\})\s*[^\s#"'\]}]""")
_ID_OR_NUMBER = re.compile(r"[a-z0-9_.+-]+")


def lines_of(text: str) -> list[str]:
    """Split text into lines as YAML counts them."""
    return re.split("\r\n|[\r\n\x85\u2028\u2029]", text.rstrip())


def is_prose(node: yaml.Node) -> bool:
    """Whether a value is unquoted text, and neither an id nor a number."""
    is_plain = isinstance(node, yaml.ScalarNode) and not node.style and node.tag.endswith(":str")
    return is_plain and not _ID_OR_NUMBER.fullmatch(node.value)


def is_blank(node: yaml.Node) -> bool:
    return node.tag.endswith(":null") and not node.value


def syntax_words(error: yaml.MarkedYAMLError, lines: Sequence[str]) -> tuple[int, str]:
    """The line to look at, and the cause and fix."""
    problem = f"{error.context} {error.problem}"
    at = min(error.problem_mark.line, len(lines) - 1) if error.problem_mark else 0
    start = min(error.context_mark.line, at) if error.context_mark else at
    line, words = _diagnosis(problem, lines, start, at)
    return line + 1, f"is not valid YAML: {words}"


def _of_a_false_start(lines: Sequence[str], at: int) -> tuple[int, str]:
    """The first lines were read as a whole document, though no `---` ends them."""
    first = next((n for n, it in enumerate(lines) if it.strip()[:1] not in ("", "#")), at)
    if not re.match(r"\s*([\w-]+:(\s|$)|[{\[])", lines[first]):
        return first, "this line has no key; start a comment with `#`, or write `key: value`"
    return at, "this line does not fit those above it; indent all top-level keys alike"


def _diagnosis(problem: str, lines: Sequence[str], start: int, at: int) -> tuple[int, str]:
    """The broken value begins on the line `start`, and the parser gave up on the line `at`."""
    text = lines[at][:_LONGEST_LINE]
    if re.match(r"[ -]*\t", text):
        return at, "there is a tab in the indent; indent with spaces, not tabs"
    if text.startswith("```"):
        return at, "these backticks only mark the code on a web page; remove each such line"
    for line in range(start, at) if "quoted scalar" not in problem else ():
        quote = _OPEN_QUOTE.search(lines[line][:_LONGEST_LINE])
        if quote and (quote[1] or quote[2]) in text:
            return line, "the quote that opens here is closed only on a later line; close it here"
    if (
        "mapping values" in problem
        and at
        and re.fullmatch(r"[ -]*\w+(:\S.*| [^:]*)?", lines[at - 1])
    ):
        return at - 1, _NO_KEY
    if "document start" in problem and not any(it.startswith(("---", "...")) for it in lines):
        return _of_a_false_start(lines, at)
    if re.search("block (mapping|collection)", problem) and _TEXT_AFTER_ITS_END.search(text):
        fix = f"{_QUOTE_IT}, of another sort than any in it"
        return at, f"text goes on after a closing quote or bracket; {fix}"
    for pattern, is_at_its_start, words in _PROBLEMS:
        if re.search(pattern, problem):
            return start if is_at_its_start else at, words
    return at, f"a value starts with a sign that means something to YAML; {_QUOTE_IT}"


def slips(root: yaml.Node | None) -> Iterator[tuple[int, str]]:
    """The line, cause and fix of each key that is given twice or that a comma has cut off."""
    seen, due = set[int](), [root]
    while due:
        if id(node := due.pop()) in seen:
            continue
        seen.add(id(node))
        if isinstance(node, yaml.MappingNode):
            yield from _twins(node)
            yield from _cut_off(node) if node.flow_style else ()
            due += [value for _, value in reversed(node.value)]
        elif isinstance(node, yaml.SequenceNode):
            due += reversed(node.value)


def _twins(node: yaml.MappingNode) -> Iterator[tuple[int, str]]:
    """PyYAML would keep only the last of two equal keys."""
    lines: dict[str, int] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or (node.flow_style and _is_bare(key, value)):
            continue
        if key.value in lines:
            fix = f"join it to the one on line {lines[key.value]}, or start a new entry with `- `"
            yield key.start_mark.line + 1, f"`{key.value}` is given twice; {fix}"
            return
        lines[key.value] = key.start_mark.line + 1


def _cut_off(node: yaml.MappingNode) -> Iterator[tuple[int, str]]:
    """Within braces a comma ends the value, and what follows it is read as a key."""
    for before, (key, value) in zip([None, *node.value], node.value, strict=False):
        if not isinstance(key, yaml.ScalarNode):
            continue
        is_bare, line = _is_bare(key, value), key.start_mark.line + 1
        follows_prose = before is not None and is_prose(before[1])
        if is_bare and re.fullmatch(r"[a-z_]+[:=]\S.*", key.value):
            yield line, f"{shown(key.value)} is read as one word; write it as `key: value`"
        elif before and follows_prose and (is_bare or (is_prose(key) and " " in key.value)):
            cause = f"a comma ends `{before[0].value}` after {shown(before[1].value)}"
            yield line, f"{cause}; put text with a comma in quotes"
        elif before and is_bare and key.value.isdecimal():
            fix = "write a number without commas, as `1000` or `0.5`, and a list in brackets"
            yield line, f"a comma ends `{before[0].value}` before {key.value}; {fix}"
        elif is_bare:
            fix = (
                "write `key: value`, a list in brackets, and text with a comma or braces in quotes"
            )
            yield line, f"{shown(key.value)} has no value; {fix}"
        else:
            continue
        return  # the rest of the same text would be reported again


def _is_bare(key: yaml.Node, value: yaml.Node) -> bool:
    return is_blank(value) and not key.value.startswith("<<")
