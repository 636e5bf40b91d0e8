"""Each tile is drawn with the layers that were on when it was last seen."""

import numpy as np
from PIL import Image

from game.content.levels.inspection import inspect_level
from game.resources import MAPS
from tests.render.conftest import SIDE

ROW = f'width="{SIDE}" height="{SIDE}"'


def layer(name, gid, x, y, width, height, visible=1):
    cells = np.zeros((SIDE, SIDE), int)
    cells[y : y + height, x : x + width] = gid
    data = f'<data encoding="csv">{",".join(map(str, cells.flat))}</data>'
    return f'<layer name="{name}" visible="{visible}" {ROW}>{data}</layer>'


def scenario(folder, visible, step):
    """A pond, a wood, a bridge and a red tile come with `spring`, over a tile and an oak."""

    Image.new("RGB", (32, 32), (220, 0, 0)).save(folder / "red.png")
    spring = [
        layer("pond", 4096, 17, 18, 4, 5),
        layer("wood", 4099, 23, 17, 2, 2),
        layer("deck", 4097, 17, 20, 4, 1),
        layer("rug", 9000, 24, 23, 1, 1),
    ]
    (folder / "m.tmx").write_text(
        f"""<map orientation="orthogonal" {ROW} tilewidth="32" tileheight="32">
        <tileset firstgid="1" source="{MAPS}/tilesets/ground.tsx"/>
        <tileset firstgid="4097" source="{MAPS}/tilesets/scenery.tsx"/>
        <tileset firstgid="9000" tilewidth="32" tileheight="32"><image source="red.png"/></tileset>
        {layer("mat", 9000, 18, 22, 1, 1)}{"" if visible else layer("oak", 4099, 19, 19, 1, 1)}
        <group name="spring" visible="{visible}">{"".join(spring)}</group>
        <objectgroup><object id="1" type="castle" x="64" y="64" width="192" height="160"/>
        </objectgroup></map>"""
    )
    events = f"events: [{{when: {{seconds: 1}}, then: {{{step}: spring}}}}]" if step else ""
    (folder / "m.yaml").write_text(
        f"name: M\ngold: 1\ngoals: [{{kind: survive, seconds: 9}}]\n{events}"
    )
    return inspect_level(folder / "m.tmx").playable()


def looks(studio):
    return studio.picture(plain=True), studio.scene.minimap().astype(int)


def assert_alike(ones, others):
    for one, other in zip(ones, others, strict=True):
        assert abs(one - other).max() <= 6


def test_a_layer_that_comes_and_goes_looks_as_it_would_on_a_map_of_its_own(studio, tmp_path):
    wanted = {}
    for visible in (0, 1):
        studio.open(scenario(tmp_path, visible, "").scenery)
        studio.show()
        wanted[visible] = looks(studio)
    assert all(abs(it - other).max() > 60 for it, other in zip(*wanted.values(), strict=True))

    changing = scenario(tmp_path, 0, "show_layer")
    reach = changing.level.layers.reach((SIDE, SIDE))
    studio.open(changing.scenery)
    for visible in (0, 1, 0):
        studio.show(layers=reach * visible)
        assert_alike(looks(studio), wanted[visible])

    before = studio.picture(plain=True)
    reach[:, :22] = 0
    studio.show(layers=reach)
    assert studio.changes(before, studio.picture(plain=True))[:, 0].min() > 21
