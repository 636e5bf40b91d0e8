"""Says what is wrong with a value that pydantic has refused, and what to write instead."""

import re
from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.content.names import unknown

_LONGEST = 40
_BOUNDS = {
    "greater_than_equal": ("ge", "at least"),
    "greater_than": ("gt", "more than"),
    "less_than_equal": ("le", "at most"),
    "less_than": ("lt", "less than"),
}
_FIXED = {
    **dict.fromkeys(("missing", "missing_argument"), "it is missing; add it"),
    **dict.fromkeys(
        ("unexpected_keyword_argument", "extra_forbidden"), "there is no such key; remove it"
    ),
}
_LISTS = "tuple_type", "list_type", "set_type", "frozen_set_type", "named_tuple_type"
_TABLES = "dict_type", "dataclass_type", "model_type"


def value_words(fault: ErrorDetails, keys: Sequence[str] = ()) -> str:
    """The cause and, after a `; `, the fix. `keys` are those that the value may have."""
    code, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    if code in ("value_error", "assertion_error"):
        return str(context["error"])
    if code in _BOUNDS:
        name, words = _BOUNDS[code]
        bound = f"{context[name]:f}".rstrip("0").removesuffix(".")
        return f"it cannot be {shown(value)}; give {words} {bound}"
    if code in ("too_short", "too_long", "string_too_short", "string_too_long"):
        return _length_words(fault)
    if code in ("enum", "literal_error"):
        return _choice_words(value, re.findall(r"'?([\w-]+)'?(?:, | or |$)", context["expected"]))
    if code == "json_invalid":
        return f"it is not valid JSON ({context['error']}); mend it there"
    return _FIXED.get(code) or _type_words(code, value, keys)


def first_fault(error: ValidationError) -> str:
    """The first fault in a JSON file, after its keys."""
    first = error.errors()[0]
    at = ".".join(map(str, first["loc"]))
    return f"{at}: {value_words(first)}" if at else value_words(first)


def shown(value: object) -> str:
    match value:
        case None | "":
            return "empty"
        case bool():
            return str(value).lower()
        case dict():
            return "a set of keys"
        case list() | tuple():
            return "a list"
        case str():
            return f"`{' '.join(value[:_LONGEST].split())}{'…' * (len(value) > _LONGEST)}`"
        case int() if value.bit_length() > 64:
            return "so large"
    return str(value)[:_LONGEST]


def _type_words(code: str, value: object, keys: Sequence[str]) -> str:
    if code.startswith(("int_", "float_", "finite_")):
        return _number_words(value, is_whole=code.startswith("int_"))
    if code.startswith("bool_"):
        return f"it cannot be {shown(value)}; write `true` or `false`"
    if code == "string_type":
        return _text_words(value)
    if code in _LISTS:
        return _list_words(value)
    if code in _TABLES:
        return _table_words(value, keys)
    return f"it cannot be {shown(value)}; give a value of the form that the reference shows"


def _choice_words(value: object, choices: list[str]) -> str:
    if isinstance(value, str | int | float):
        return unknown(shown(value).strip("`"), choices)
    return f"{_needs('one word', value)}; choose from: {', '.join(choices)}"


def _needs(what: str, value: object) -> str:
    return "it is empty" if value in (None, "") else f"{what} is needed here, not {shown(value)}"


def _length_words(fault: ErrorDetails) -> str:
    context, is_text = fault["ctx"], isinstance(fault["input"], str)
    least, most = context.get("min_length"), context.get("max_length")
    if least == 1:
        return f"it is empty; give {'some text' if is_text else 'at least one entry'}"
    things = "letters" if is_text else "entries"
    if least:
        return f"it has too few {things}; give at least {least}"
    return f"it has too many {things}; give at most {most}"


def _number_words(value: object, *, is_whole: bool) -> str:
    cause = _needs("a whole number" if is_whole else "a number", value)
    text = value.strip()[:_LONGEST] if isinstance(value, str) else ""
    if re.fullmatch(r"-?\d{1,3}([,\s']\d{3})+", text):
        return f"{cause}; write it as `{re.sub(r'[^0-9-]', '', text)}`"
    if re.fullmatch(r"-?\d+,\d+", text) and not is_whole:
        return f"{cause}; write it as `{text.replace(',', '.')}`"
    if clock := re.fullmatch(r"(\d+):(\d\d)", text):
        return f"{cause}; in seconds, that is `{int(clock[1]) * 60 + int(clock[2])}`"
    if re.fullmatch(r"-?[\d.]+ ?(%|[^\W\d]+)", text):
        return f"{cause}; write the number alone, in the key's own unit"
    if isinstance(value, float) and is_whole:
        return f"{cause}; round it"
    return f"{cause}; give a number in digits, such as `10`"


def _text_words(value: object) -> str:
    if value is None:
        return 'it is empty; give it some text, in quotes if that starts with `#`, or `""` for none'
    if isinstance(value, list):
        fix = "give one, without brackets or dashes, and put text that starts with `[` in quotes"
    elif isinstance(value, dict):
        fix = "put text that has a colon or braces in quotes"
    else:
        fix = "put it in quotes"
    return f"{_needs('a name or some text', value)}; {fix}"


def _list_words(value: object) -> str:
    if value is None:
        return "it is empty; list its entries under it, or write `[]` for none"
    if isinstance(value, dict):
        return "a list is needed here; start each entry with `- `, or put them all in brackets"
    return "a list is needed here; write it in brackets, as `[a, b]`"


def _table_words(value: object, keys: Sequence[str]) -> str:
    form = f"`{{{keys[0] if keys else 'name'}: …}}`"
    if value is None:
        return "it is empty; indent its keys under it, or remove it"
    if isinstance(value, str) and re.match(r"\w+:\S", value):
        return f"{shown(value)} is read as one word; put a space after the colon"
    if isinstance(value, list):
        return f"this takes keys, not a list; write it without dashes, or in braces, as {form}"
    return f"this takes keys, not {shown(value)}; write it in braces, as {form}"
