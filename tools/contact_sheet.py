"""Lay out every building and unit in one picture: `python -m tools.contact_sheet OUT.png`."""

import sys

from PIL import Image, ImageDraw

from game.content.mods import load_content
from game.render.sprites.sheet_registry import frame_image
from game.ui.kit.lettering import Face, font_of

_WIDTH, _GAP, _LABEL = 2400, 12, 22
_GRASS = 109, 153, 64
_POSES = ("idle_south", 0), ("walk_east", 1), ("attack_west", 2), ("death_south", -1)


def contact_sheet() -> Image.Image:
    content = load_content()
    groups = {
        name: [frame_image(it.art, f"level_{level + 1}") for level in range(len(it.levels))]
        for name, it in content.buildings.items()
    }
    for name, unit in content.units.items():
        poses = (pose for pose in _POSES if unit.weapon or not pose[0].startswith("attack"))
        groups[name] = [frame_image(unit.art, *pose) for pose in poses]
    sheet = Image.new("RGB", (_WIDTH, 4 * _WIDTH), _GRASS)
    left = top = bottom = _GAP
    for name, pictures in groups.items():
        width = max(sum(it.width + _GAP for it in pictures), 10 * len(name))
        if left + width > _WIDTH:
            left, top = _GAP, bottom + _GAP
        ImageDraw.Draw(sheet).text((left, top), name, "white", font_of(Face(16, True, False)))
        x, left = left, left + width + _GAP
        for picture in pictures:
            sheet.paste(picture, (x, top + _LABEL), picture)
            x, bottom = x + picture.width + _GAP, max(bottom, top + _LABEL + picture.height)
    return sheet.crop((0, 0, _WIDTH, bottom + _GAP))


if __name__ == "__main__":
    contact_sheet().save(sys.argv[1])
