"""Edits to the level of a new mod, as Tiled would save them."""

from pathlib import Path

LEVEL = Path("levels", "first.tmx")


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def add_object(mod, kind, x, y, name="", id_=50, **properties):
    """A point, at the middle of that tile. Its properties are strings."""
    lines = "".join(f'<property name="{key}" value="{it}"/>' for key, it in properties.items())
    place = f'x="{x * 32 + 16}" y="{y * 32 + 16}"'
    thing = (
        f'<object id="{id_}" name="{name}" type="{kind}" {place}><properties>{lines}</properties>'
    )
    change(mod / LEVEL, " </objectgroup>", f"{thing}</object>\n </objectgroup>")
