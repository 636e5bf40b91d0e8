"""Writing Tiled tilesets."""

from collections.abc import Iterable, Mapping
from pathlib import Path

TILE = 32


def tile_element(tile_id: int, properties: Mapping[str, str], kind: str = "") -> str:
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    typed = f' type="{kind}"' if kind else ""
    return f'<tile id="{tile_id}"{typed}><properties>{listed}</properties></tile>'


def write_tileset(path: Path, attributes: Mapping[str, int | str], body: Iterable[str]) -> None:
    listed = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{path.stem}" {listed}>',
        *(f" {line}" for line in body),
        "</tileset>\n",
    ]
    path.write_text("\n".join(lines), encoding="utf-8", newline="\n")
