import base64
import gzip
import json
import re
import struct
import zlib

import pytest
import zstandard
from PIL import Image

from game.errors import InputError
from game.tiled import Picture, read_map
from game.tiled.model import FLIP_DIAGONAL, FLIP_HORIZONTAL
from tools.sample_level import write_sample

TILESET = """
<tileset {attributes} name="ground" tilewidth="16" tileheight="16" margin="1" spacing="2">
 <tileoffset x="3" y="-4"/>
 <image source="art\\лист.png" trans="FF00FF"/>
 <tile id="1" class="well">
  <properties><property name="a" value="tile"/><property name="b" value="tile"/></properties>
 </tile>
 <wangsets><wangset name="land" type="corner">
  <wangcolor name="grass"/><wangcolor name="sand"/><wangcolor name="water"/>
  <wangtile tileid="1" wangid="0,2,0,0,0,3,0,1"/>
 </wangset></wangsets>
</tileset>"""
JSON_TILESET = {
    "name": "ground",
    "tilewidth": 16,
    "tileheight": 16,
    "margin": 1,
    "spacing": 2,
    "tileoffset": {"x": 3, "y": -4},
    "image": "art/лист.png",
    "transparentcolor": "#ff00ff",
    "tiles": [
        {"id": 1, "type": "well", "properties": [{"name": n, "value": "tile"} for n in "ab"]}
    ],
    "wangsets": [
        {
            "colors": [{"name": name} for name in ("grass", "sand", "water")],
            "wangtiles": [{"tileid": 1, "wangid": [0, 2, 0, 0, 0, 3, 0, 1]}],
        }
    ],
}
GIDS = [1, 0, 2, 3, 4 | 0xA0000000, 0]
PACKED = struct.pack("<6I", *GIDS)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (36, 36)).save(tmp_path / "art" / "лист.png")
    (tmp_path / "ground.tsx").write_text(TILESET.format(attributes=""), encoding="utf-8")
    (tmp_path / "ground.tsj").write_text(json.dumps(JSON_TILESET), encoding="utf-8")
    return tmp_path


@pytest.fixture
def read(folder):
    def read(body="", *, tileset='<tileset firstgid="1" source="ground.tsx"/>', **attributes):
        header = {"orientation": "orthogonal", "width": 3, "height": 2} | attributes
        header_text = " ".join(f'{name}="{value}"' for name, value in header.items())
        text = f'<map {header_text} tilewidth="16" tileheight="16">\n{tileset}\n{body}</map>'
        (folder / "map.tmx").write_text(text, encoding="utf-8-sig", newline="\r\n")
        return read_map(folder / "map.tmx")

    return read


def layer(data='<data encoding="csv">1,1,1,1,1,1</data>', attributes='name="ground"'):
    return f'<layer {attributes} width="3" height="2">{data}</layer>'


def base64_data(raw, compression=""):
    text = base64.b64encode(raw).decode()
    return f'<data encoding="base64" compression="{compression}">\n  {text}\n</data>'


def objects(*elements):
    return f"<objectgroup>{''.join(elements)}</objectgroup>"


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n{",".join(map(str, GIDS))}\n</data>',
        "<data>" + "".join(f'<tile gid="{g}"/>' if g else "<tile/>" for g in GIDS) + "</data>",
        base64_data(PACKED),
        base64_data(zlib.compress(PACKED), "zlib"),
        base64_data(gzip.compress(PACKED), "gzip"),
        base64_data(zstandard.compress(PACKED), "zstd"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(read, data):
    (ground,) = read(layer(data)).tile_layers
    assert ground.cells.tolist() == [[1, 0, 2], [3, 4, 0]]
    assert ground.flips.tolist() == [[0, 0, 0], [0, FLIP_HORIZONTAL | FLIP_DIAGONAL, 0]]


@pytest.mark.parametrize(
    "tileset",
    [
        '<tileset firstgid="5" source="ground.tsx"/>',
        '<tileset firstgid="5" source="ground.tsj"/>',
        TILESET.format(attributes='firstgid="5"'),
    ],
    ids=["xml", "json", "embedded"],
)
def test_a_tileset_is_the_same_wherever_it_is_kept(read, folder, tileset):
    tiles = read(tileset=tileset).tiles
    assert list(tiles) == [5, 6, 7, 8]
    well = tiles[6]
    assert (well.tileset, well.id, well.kind, well.offset) == ("ground", 1, "well", (3, -4))
    assert well.properties == {"a": "tile", "b": "tile"}
    assert well.picture == Picture(folder / "art" / "лист.png", (19, 1, 16, 16), "#ff00ff")
    assert (well.corners, tiles[5].corners) == (("grass", "sand", "water", None), None)


def test_an_image_collection_may_have_gaps_and_parts_of_images(read):
    image = '<image source="art/лист.png"/>'
    tiles = read(
        tileset=f"""<tileset firstgid="1"><tile id="0">{image}</tile>
        <tile id="7" x="4" y="5" width="6" height="7">{image}</tile></tileset>"""
    ).tiles
    assert {gid: t.picture.box for gid, t in tiles.items()} == {1: (0, 0, 36, 36), 8: (4, 5, 6, 7)}


def test_an_infinite_map_and_its_objects_move_to_the_origin(read):
    chunks = """<data encoding="csv"><chunk x="-4" y="-2" width="2" height="2">0,0,0,1</chunk>
        <chunk x="-2" y="0" width="2" height="2">2,0,0,0</chunk></data>"""
    tiled_map = read(layer(chunks) + objects('<object x="-24" y="8"/>'), infinite=1)
    assert (tiled_map.width, tiled_map.height) == (2, 2)
    assert tiled_map.tile_layers[0].cells.tolist() == [[1, 0], [0, 2]]
    assert tiled_map.objects[0].centre == (1.5, 1.5)


def test_groups_are_flattened_in_order_and_pass_on_their_settings(read):
    inner = layer(attributes='name="b" opacity="0.5" offsetx="1.5"') + objects("<object/>")
    group = f'<group visible="0" opacity="0.5" offsetx="16"><group>{inner}</group></group>'
    tiled_map = read(layer(attributes='name="a"') + group + "<imagelayer/>" + layer())
    assert [(x.name, x.visible, x.opacity, x.offset) for x in tiled_map.tile_layers] == [
        ("a", True, 1, (0, 0)),
        ("b", False, 0.25, (17.5, 0)),
        ("ground", True, 1, (0, 0)),
    ]
    assert (tiled_map.objects[0].centre, tiled_map.objects[0].visible) == ((1, 0), False)


@pytest.mark.parametrize(
    ("attributes", "shape", "centre", "size"),
    [
        ('width="32" height="16"', "", (3, 2.5), (2, 1)),
        ('width="32" height="16" rotation="90"', "<ellipse/>", (1.5, 3), (2, 1)),
        ('width="32"', "", (3, 2), (2, 0)),
        ("", "<point/>", (2, 2), (0, 0)),
        ("", '<polygon points="0,0 -32,0 0,16"/>', (1, 2.5), (2, 1)),
        ('gid="1"', "", (2.5, 1.5), (1, 1)),
        ('gid="1" width="64" height="32" rotation="180"', "", (0, 3), (4, 2)),
    ],
)
def test_an_object_is_placed_by_its_centre(read, attributes, shape, centre, size):
    (placed,) = read(objects(f'<object x="32" y="32" {attributes}>{shape}</object>')).objects
    assert (placed.centre, placed.size) == (centre, size)


def test_a_tile_object_follows_its_tilesets_alignment(read):
    tileset = TILESET.format(attributes='firstgid="1" objectalignment="top"')
    (placed,) = read(objects('<object gid="2" x="32" y="32"/>'), tileset=tileset).objects
    assert (placed.centre, placed.kind) == ((2, 2.5), "well")


def test_an_object_overrides_its_template_which_overrides_its_tile(read, folder):
    (folder / "art" / "well.tx").write_text(
        """<template><tileset firstgid="1" source="../ground.tsx"/>
        <object name="old well" gid="2" width="32" height="32"><properties>
        <property name="b" value="template"/><property name="c" value="template"/>
        </properties></object></template>"""
    )
    (folder / "inn.tj").write_text(json.dumps({"type": "template", "object": {"type": "inn"}}))
    own = '<properties><property name="c" value="own"/></properties>'
    well, changed, inn = read(
        objects(
            f'<object template="art/well.tx">{own}</object>',
            f'<object template="art/well.tx" class="pit" gid="{11 | 1 << 31}"/>',
            '<object template="inn.tj"/>',
        ),
        tileset='<tileset firstgid="11" source="ground.tsx"/>',
    ).objects
    assert (well.name, well.kind, well.gid, well.size) == ("old well", "well", 12, (2, 2))
    assert well.properties == {"a": "tile", "b": "template", "c": "own"}
    assert (changed.kind, changed.gid, changed.flips) == ("pit", 11, FLIP_HORIZONTAL)
    assert inn.kind == "inn"


def test_properties_keep_their_types(read, folder):
    properties = read(
        """<properties><property name="name" value=""/><property name="story">one\ntwo</property>
        <property name="speed" type="float" value="1.5"/><property name="ink" type="color"/>
        <property name="file" type="file" value="ground.tsx"/>
        <property name="loot" type="class"><properties><property name="all" type="list">
         <item type="object" value="4"/><item type="bool" value="false"/>
        </property></properties></property></properties>"""
    ).properties
    assert properties == {
        "name": "",
        "story": "one\ntwo",
        "speed": 1.5,
        "ink": "",
        "file": folder / "ground.tsx",
        "loot": {"all": (4, False)},
    }


def test_a_json_map_may_use_an_xml_tileset(folder):
    loot = {"name": "loot", "type": "class", "value": {"all": [{"type": "int", "value": 4}]}}
    layers = [
        {"type": "tilelayer", "width": 3, "height": 2, "data": GIDS, "visible": False},
        {"type": "objectgroup", "objects": [{"gid": 2, "x": 0, "y": 16, "type": ""}]},
    ]
    document = {"orientation": "orthogonal", "width": 3, "height": 2, "properties": [loot]}
    document |= {"tilewidth": 16, "tileheight": 16, "layers": [{"type": "group", "layers": layers}]}
    document |= {"tilesets": [{"firstgid": 1, "source": "ground.tsx"}]}
    (folder / "map.tmj").write_text(json.dumps(document), encoding="utf-8-sig")
    tiled_map = read_map(folder / "map.tmj")
    assert tiled_map.properties == {"loot": {"all": (4,)}}
    assert tiled_map.tile_layers[0].cells.tolist() == [[1, 0, 2], [3, 4, 0]]
    assert not tiled_map.tile_layers[0].visible
    assert (tiled_map.objects[0].kind, tiled_map.objects[0].centre) == ("well", (0.5, 0.5))


LOST = '<tileset firstgid="1"><image source="lost.png"/></tileset>'
USED = {"body": objects('<object gid="1"/>')}


@pytest.mark.parametrize(
    ("changes", "warnings"),
    [
        ({"body": layer('<data encoding="csv">0,0,0,0,9,0</data>')}, "tile 1, 1: .* tile 9"),
        ({"body": objects('<object id="3" gid="9"/>')}, "object 3: no tileset has tile 9"),
        ({"tileset": LOST}, "lost.png is missing"),
        ({"tileset": '<tileset firstgid="1" source=":/automap-tiles.tsx"/>'}, "^$"),
        ({"body": layer("") + layer('<data encoding="csv"/>')}, "^$"),
    ],
)
def test_what_tiled_opens_in_spite_of_a_flaw_is_opened(read, changes, warnings):
    tiled = read(**changes)
    assert re.search(warnings, " ".join(map(str, tiled.warnings)))
    assert not any(each.cells.any() for each in tiled.tile_layers)


def test_old_json_keeps_its_tile_properties(read, folder):
    old = JSON_TILESET | {"tiles": {}, "tileproperties": {"2": {"terrain": "water"}}}
    (folder / "old.json").write_text(json.dumps(old))
    tiled = read(tileset='<tileset firstgid="1" source="old.json"/>')
    assert tiled.tiles[3].properties == {"terrain": "water"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"orientation": "isometric"}, "map.tmx: the map is isometric"),
        ({"width": "wide"}, "map.tmx: .*'wide'"),
        ({"width": 10**9}, "map.tmx: .*out of range"),
        ({"body": "<layer>"}, "map.tmx, line 3: broken XML"),
        ({"body": layer('<data encoding="csv">1,2</data>')}, "'ground' has too few cells"),
        ({"body": layer(base64_data(zlib.compress(PACKED * 9), "zlib"))}, "too many cells"),
        ({"body": layer(base64_data(b"junk", "zstd"))}, "'ground' has broken data"),
        ({"body": layer(base64_data(PACKED, "lzma"))}, "unknown compression 'lzma'"),
        ({"body": objects('<object id="3" x="nan"/>')}, "object 3: .* not a number"),
        ({"body": objects('<object template="lost.tx"/>')}, "lost.tx: cannot be read"),
        (
            {"body": '<properties><property name="gold" type="int" value="x"/></properties>'},
            "property 'gold' is not a valid int",
        ),
        ({"tileset": '<tileset firstgid="1" source="map.tmx"/>', **USED}, "not a Tiled tileset"),
        ({"tileset": LOST, **USED}, "map.tmx: the image .*lost.png is missing"),
    ],
)
def test_a_faulty_map_is_refused_with_its_file_and_cause(read, changes, message):
    with pytest.raises(InputError, match=message):
        read(**changes)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a Tiled map"),
        (b"\x89PNG", "not a Tiled map"),
        (b'{"type": "map",\n', "line 2: broken JSON"),
        (b"{}", "'orientation' is missing"),
        (b'<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>', "XML entities are not allowed"),
    ],
)
def test_other_files_are_refused(tmp_path, content, message):
    (tmp_path / "map.tmx").write_bytes(content)
    with pytest.raises(InputError, match=f"map.tmx.*{message}"):
        read_map(tmp_path / "map.tmx")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("name", ["level.tmx", "level.tmj"])
def test_a_map_reads_the_same_however_an_editor_encodes_it(tmp_path, name, encoding):
    write_sample(tmp_path)
    path, title = tmp_path / name, "Т[{Ж" * 200
    declaration = '<?xml version="1.0" encoding="UTF-8"?>\r\n' * name.endswith("x")
    text = declaration + path.read_text("utf-8").replace("ford", title)
    path.write_text("\ufeff" * encoding.endswith("be") + text, encoding)
    assert title in [it.name for it in read_map(path).objects]
