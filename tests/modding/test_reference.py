"""The generated reference, and the descriptions that it is made from."""

import re
from functools import cache
from typing import Annotated

from pydantic import Field

from game.content.fields import Choice, Few, definition
from game.content.mods import load_content
from game.modding.docstrings import described_schema
from game.modding.schemas import whole_schemas
from tools import reference


class Mood(Choice):
    GLAD = "glad"
    """It sings."""
    GLUM = "glum"
    """It sulks | or hides."""


@definition
class Question:
    """Something to ask."""

    not_: Annotated["Question | None", Field(alias="not")] = None
    """Holds if that
    does not."""
    flags: str | tuple[str, ...] = ()
    """One name, or several."""
    times: Few = 2
    """How often."""
    mood: Mood
    """How it feels."""


@cache
def schemas():
    return whole_schemas(load_content())


@cache
def pages():
    return reference.pages()


def undescribed(schema):
    for table in (schema, *schema.get("$defs", {}).values()):
        keys = table.get("properties", {}).items()
        yield from (f"{table['title']}.{key}" for key, it in keys if not it.get("description"))
        meanings = zip(table.get("enum", ()), table.get("enumDescriptions", ()), strict=False)
        yield from (f"{table['title']}.{value}" for value, about in meanings if not about)


def test_every_key_has_a_description():
    missing = [key for it in schemas().values() for key in undescribed(it)]
    assert missing == [], "write a docstring for modders under each of these"


def test_the_pages_are_those_of_todays_definitions():
    written = reference.written()
    stale = [it for it in written | pages() if written.get(it) != pages().get(it)]
    assert stale == [], "run `python -m tools.reference`"


def test_the_pages_have_every_key_and_no_name_of_a_class():
    for name, schema in schemas().items():
        text, tables = pages()[f"{name}.md"], {"": schema, **schema.get("$defs", {})}
        keys = {key for it in tables.values() for key in it.get("properties", {})}
        assert keys <= set(re.findall(r"^\| `(\w+)` \|", text, re.MULTILINE))
        assert re.findall(r"`[A-Z][a-z]\w*`|\b[A-Z][a-z]+[A-Z][a-z]\w*", text) == []
        headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
        assert len(headings) == len(set(headings))


def test_a_page_gives_the_games_own_value_as_a_rules_default():
    stuck = load_content().rules.walking.stuck_ticks
    assert f"| `stuck_ticks` | whole number from 1 | `{stuck}` |" in pages()["data.md"]
    assert "| `hp` | whole number from 1 | **needed** |" in pages()["data.md"]


def test_a_page_shows_aliases_recursion_and_keys_that_take_one_or_many():
    assert reference.page("ask", described_schema(Question)) == [
        "# The `ask` format\n",
        "Something to ask.\n",
        "The [index](README.md) says how to read these tables.\n",
        "| Key | Takes | Default | Meaning |\n|---|---|---|---|",
        "| `not` | [ask keys](#the-ask-format) |  | Holds if that does not. |",
        "| `flags` | text; or list, each: text |  | One name, or several. |",
        "| `times` | whole number from 1 to 99 | `2` | How often. |",
        "| `mood` | [one of 2 words](#values-of-mood) | **needed** | How it feels. |",
        "",
        "## Values of `mood`\n",
        "How it feels.\n",
        "Used by `mood` in [The `ask` format](#the-ask-format).\n",
        "| Value | Meaning |\n|---|---|",
        "| `glad` | It sings. |",
        "| `glum` | It sulks \\| or hides. |",
        "",
    ]
