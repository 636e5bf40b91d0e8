"""Write docs/reference afresh: a page for each schema, from the docstrings of the definitions."""

import math
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import yaml

from game import limits
from game.content.fields import adapter_of
from game.content.mods import load_content
from game.content.realm.files import load_realm_content
from game.modding.schemas import whole_schemas
from game.modding.stock import LISTS
from game.resources import DOCS

FOLDER = DOCS / "reference"
_NOTICE = "<!-- Generated from the game's own definitions. Changes made here are lost. -->"
_INDEX = f"""# Reference

Every key of every YAML file in a mod. [Modding](../modding.md) is the way in. An editor with a YAML
language server shows the same words, from the mod's `schemas` folder.

- A key that is **needed** must be in anything new. A change to what the game has gives only the
  keys that change.
- An empty Default means that the key can be left out, and then adds nothing unless it says so.
- No number may pass {limits.NUMBER:,}. One outside its range is refused by name.
- A tick is a fifth of a second, and a kingdom's distances are in tiles.

| Page | Describes |
|---|---|"""
_PLAIN_TYPES = {"string": "text", "boolean": "true or false"}
_NUMBERS = {"integer": "whole number", "number": "number"}

Node = dict[str, Any]
Keys = tuple[str, ...]


def pages() -> dict[str, str]:
    """The text of each page, by the name of its file."""
    content = load_content()
    shipped = {
        name: adapter_of(type(it)).dump_python(it, mode="json", by_alias=True)
        for name, it in (("data", content), ("realm", load_realm_content()))
    }
    schemas = whole_schemas(content)
    lines = {f"{name}.md": page(name, it, shipped.get(name)) for name, it in schemas.items()}
    lines["README.md"] = [_INDEX] + [
        _row(f"[{name}]({name}.md)", it.get("description", "").partition(". ")[0].rstrip("."))
        for name, it in schemas.items()
    ]
    lines["stock.md"] = list(_stock_lines())
    lines["README.md"].append(_row("[stock](stock.md)", "The game's pictures, sounds and music"))
    return {name: "\n".join([_NOTICE, *it, ""]) for name, it in lines.items()}


def written() -> dict[str, str]:
    """The pages that this tool wrote last, as `pages` gives them."""
    texts = {it.name: it.read_text("utf-8") for it in FOLDER.glob("*.md")}
    return {name: text for name, text in texts.items() if text.startswith(_NOTICE)}


def page(name: str, schema: Node, shipped: Node | None = None) -> list[str]:
    """The lines of one page. `shipped` is the game's own data, which such a file is merged over."""
    return list(_Page(name, schema, shipped).lines())


def _stock_lines() -> Iterator[str]:
    yield "# Stock pictures, sounds and music\n"
    yield "A mod can use any of these, or [replace it](../media.md). `goldmarch content art`"
    yield "and `goldmarch content sounds` print the same lists, with a mod's own if given `--mod`."
    for name, shelf in (it for listed in LISTS.values() for it in listed().items()):
        yield f"\n## {name.capitalize()}\n\nFor {shelf.use}.\n"
        yield textwrap.fill(", ".join(f"`{it}`" for it in shelf.names), 120)


class _Page:
    """A section for each table of keys, and for each choice whose values have meanings.

    A section is named for the keys that lead to it, since modders never see the classes' names.
    """

    def __init__(self, name: str, schema: Node, shipped: Node | None) -> None:
        self._definitions, self._shipped = schema.get("$defs", {}), shipped
        self._root = self._resolved(schema)
        self._sections: list[Node] = [self._root]
        self._paths: dict[int, Keys] = {id(self._root): ()}
        self._users: dict[int, list[tuple[Node, str]]] = defaultdict(list)
        for section in self._sections:  # which grows, so that each is found by its shortest path
            for key, inner in self._children(section):
                self._users[id(inner)].append((section, key))
                if id(inner) not in self._paths:
                    self._paths[id(inner)] = (*self._paths[id(section)], key)
                    self._sections.append(inner)
        self._titles = {id(self._root): f"The `{name}` format"}
        for section in self._sections[1:]:
            self._titles[id(section)] = self._title(section)

    def lines(self) -> Iterator[str]:
        for section in self._in_reading_order(self._root):
            is_root, users = section is self._root, self._users[id(section)]
            yield f"{'#' if is_root else '##'} {self._titles[id(section)]}\n"
            if about := section.get("description") or (users and self._about(*users[0])):
                yield f"{about}\n"
            if is_root:
                yield "The [index](README.md) says how to read these tables.\n"
            else:
                places = (f"`{key}` in {self._link(it, self._titles[id(it)])}" for it, key in users)
                yield f"Used by {', '.join(places)}.\n"
            yield from self._key_rows(section) if "properties" in section else _value_rows(section)
            yield ""

    def _resolved(self, node: Node) -> Node:
        target: Node = self._definitions[node["$ref"].split("/")[-1]] if "$ref" in node else node
        return target

    def _children(self, section: Node) -> Iterator[tuple[str, Node]]:
        for key, field in section.get("properties", {}).items():
            yield from ((key, it) for it in {id(it): it for it in self._within(field)}.values())

    def _within(self, node: Node) -> Iterator[Node]:
        """The sections that a field's type is made of."""
        node = self._resolved(node)
        if _is_a_section(node):
            yield node
            return
        parts = (node.get(it) for it in ("items", "additionalProperties", "propertyNames"))
        for part in (*_options(node), *node.get("prefixItems", ()), *parts):
            yield from self._within(part) if isinstance(part, dict) else ()

    def _title(self, section: Node) -> str:
        """A section goes by a key that leads to it from several places, or else by its path."""
        keys = Counter(key for _, key in self._users[id(section)])
        form = "Values of `{}`" if "enum" in section else "`{}`"
        [(commonest, times)] = keys.most_common(1)
        short = form.format(commonest)
        taken = {*self._titles.values(), *(f"`{it}`" for it in self._root["properties"])}
        if times > 1 and short not in taken:
            return short
        whole = form.format(".".join(self._paths[id(section)]))
        return f"{whole}, another form" if whole in self._titles.values() else whole

    def _in_reading_order(self, section: Node) -> Iterator[Node]:
        """Each section is followed by its parts. A file's plain numbers come after its tables."""
        yield section
        own = [it for it in self._sections[1:] if self._users[id(it)][0][0] is section]
        for inner in sorted(own, key=lambda it: self._shipped_values(it) is not None):
            yield from self._in_reading_order(inner)

    def _shipped_values(self, section: Node) -> Node | None:
        """The game's values, for a section that a file has only once."""
        if section is self._root:
            return self._shipped
        (parent, key), *others = self._users[id(section)]
        is_single = not others and self._resolved(parent["properties"][key]) is section
        return (self._shipped_values(parent) or {}).get(key) if is_single else None

    def _about(self, section: Node, key: str) -> str:
        return str(section["properties"][key].get("description", ""))

    def _link(self, section: Node, words: str) -> str:
        anchor = re.sub(r"[^\w -]", "", self._titles[id(section)].lower()).replace(" ", "-")
        return f"[{words}](#{anchor})"

    def _key_rows(self, section: Node) -> Iterator[str]:
        yield "| Key | Takes | Default | Meaning |\n|---|---|---|---|"
        for key, field in section["properties"].items():
            default, about = self._default(section, key), self._about(section, key)
            yield _row(f"`{key}`", self._type(field), default, about)

    def _default(self, section: Node, key: str) -> str:
        field, values = section["properties"][key], self._shipped_values(section)
        holds_keys = any("properties" in it for it in self._within(field))
        if values and values.get(key) is not None:
            return "the game's" if holds_keys else _written(values[key])
        if key in section.get("required", ()):
            return "**needed**"
        return "" if holds_keys else _written(field.get("default"))

    def _type(self, field: Node) -> str:
        node = self._resolved(field)
        if "properties" in node:
            return self._link(node, f"{self._titles[id(node)].split('`')[1].split('.')[-1]} keys")
        if _is_a_section(node):
            return self._link(node, f"one of {len(node['enum'])} words")
        if "enum" in node or "const" in node:
            return " / ".join(map(_written, node.get("enum") or [node["const"]]))
        if options := _options(node):
            return "; or ".join(dict.fromkeys(self._type(it) for it in options))
        return self._container(node) or _scalar(node)

    def _container(self, node: Node) -> str:
        if fixed := node.get("prefixItems"):
            kinds = "; then ".join(dict.fromkeys(map(self._type, fixed)))
            return f"list of {len(fixed)}, each: {kinds}"
        if node.get("type") == "array":
            return f"list{_length(node)}, each: {self._type(node.get('items', {}))}"
        if isinstance(entry := node.get("additionalProperties"), dict):
            keys = node.get("propertyNames", {})
            by = f" by {self._type(keys)}" if "enum" in self._resolved(keys) else ""
            return f"table{by}, each: {self._type(entry)}"
        return ""


def _is_a_section(node: Node) -> bool:
    return "properties" in node or "enumDescriptions" in node


def _options(node: Node) -> list[Node]:
    options = (*node.get("anyOf", ()), *node.get("oneOf", ()))
    return [it for it in options if it.get("type") != "null"]


def _scalar(node: Node) -> str:
    if node.get("type") not in _NUMBERS:
        return _PLAIN_TYPES.get(node.get("type", ""), "anything")
    least, most = node.get("minimum", -math.inf), node.get("maximum", math.inf)
    bounds = [f"from {_figure(least)}"] if least > -limits.NUMBER else []
    bounds += [f"over {_figure(node[it])}" for it in ("exclusiveMinimum",) if it in node]
    if "exclusiveMaximum" in node:
        bounds.append(f"to under {_figure(node['exclusiveMaximum'])}")
    elif most < limits.NUMBER:
        bounds.append(f"to {_figure(most)}")
    return " ".join([_NUMBERS[node["type"]], *bounds])


def _figure(number: float) -> str:
    return f"{number:,f}".rstrip("0").rstrip(".")


def _length(node: Node) -> str:
    least, most = node.get("minItems"), node.get("maxItems")
    if least and most:
        return f" of {least}" if least == most else f" of {least} to {most}"
    return f" of {least} or more" if least else f" of up to {most}" if most else ""


def _written(value: object) -> str:
    """A value as a modder would type it. An empty one is left blank."""
    if value in (None, "", [], {}):
        return ""
    text = yaml.safe_dump([value], default_flow_style=True, width=math.inf, sort_keys=False)
    return "`{}`".format(re.sub(r"(?<=\d)\.0\b", "", text.strip()[1:-1]))


def _value_rows(choice: Node) -> Iterator[str]:
    yield "| Value | Meaning |\n|---|---|"
    for value, about in zip(choice["enum"], choice["enumDescriptions"], strict=True):
        yield _row(f"`{value}`", about)


def _row(*cells: str) -> str:
    return "| {} |".format(" | ".join(it.replace("|", "\\|") for it in cells))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    fresh = pages()
    for old in written():
        (FOLDER / old).unlink()
    for file, text in fresh.items():
        (FOLDER / file).write_text(text, "utf-8", newline="\n")
        print(FOLDER / file)
