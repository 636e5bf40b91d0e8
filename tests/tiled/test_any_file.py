"""Whatever a file holds, the end is a level or an error that names a file."""

import base64
import json
import re
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from game.content.levels.collage import make_collage
from game.content.levels.inspection import level_hash, load_scenario
from game.errors import InputError
from game.tiled import read_map
from tests.worlds import make_content
from tools.sample_level import FILES, write_sample

ODD = ["", "-1", "0", "1e30", "nan", "inf", "4294967295", "9" * 30, "0.5", "x", "{}", "[]", "true"]
QUICK = settings(
    max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.fixture
def load(tmp_path):
    def load_with(name="level.tmx", text=None):
        write_sample(tmp_path)
        (tmp_path / name).write_text(text or FILES[name], "utf-8")
        path = tmp_path / ("level.tmj" if name == "level.tmj" else "level.tmx")
        scenario = load_scenario(path, make_content())
        make_collage(read_map(path))
        return scenario

    return load_with


@pytest.mark.parametrize("name", FILES)
def test_the_sample_is_a_level_until_it_is_spoilt(load, name):
    assert load(name).level.places == {"road": (11.25, 11.25)}


@pytest.mark.parametrize("name", FILES)
@seed(1)
@QUICK
@given(data=st.data())
def test_any_value_in_any_place_gives_a_level_or_an_error(load, tmp_path, name, data):
    text = FILES[name]
    for _ in range(data.draw(st.integers(1, 2))):
        word = data.draw(
            st.sampled_from(list(re.finditer(r"[\w.#+/=]*\w", text.replace("=", " "))))
        )
        text = text[: word.start()] + data.draw(st.sampled_from(ODD)) + text[word.end() :]
    try:
        outcome = len(level_hash(load(name, text))) == 64
    except InputError as error:
        outcome = all(str(tmp_path) in str(problem.file) for problem in error.problems)
    assert outcome


@seed(1)
@QUICK
@given(
    cells=st.lists(st.sampled_from([0, 1, 2, 3 | 1 << 31, 4 | 1 << 29]), min_size=10, max_size=10),
    x=st.integers(-99, 99),
    y=st.integers(-99, 99),
    packed=st.booleans(),
)
def test_cells_are_the_same_wherever_and_however_they_are_stored(tmp_path, cells, x, y, packed):
    write_sample(tmp_path)
    cells = [1, *cells, 1]
    raw = base64.b64encode(zlib.compress(struct.pack("<12I", *cells))).decode()
    chunk = {"x": x, "y": y, "width": 4, "height": 3, "data": raw if packed else cells}
    layer = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk]}
    document = json.loads(FILES["level.tmj"]) | {"infinite": True, "layers": [layer]}
    (tmp_path / "level.tmj").write_text(json.dumps(document))
    tiled = read_map(tmp_path / "level.tmj")
    [read] = tiled.tile_layers
    assert (read.cells | read.flips.astype("u4") << 29).ravel().tolist() == cells
    assert tiled.origin == (x, y)


def _map(body, side=16, infinite=0):
    sizes = f'width="{side}" height="{side}" tilewidth="8" tileheight="8" infinite="{infinite}"'
    return f'<map orientation="orthogonal" {sizes}>{body}</map>'


def _layer(side, cells):
    data = base64.b64encode(zlib.compress(bytes(4 * cells))).decode()
    data = f'<data encoding="base64" compression="zlib">{data}</data>'
    return f'<layer width="{side}" height="{side}">{data}</layer>'


FAR = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 600))
LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{it + 1}: &a{it + 1} [{', '.join([f'*a{it}'] * 9)}]\n" for it in range(12)
)
STAIRS = "a0: &a0 x\n" + "".join(f"a{it + 1}: &a{it + 1} [[*a{it}]]\n" for it in range(900))
VAST_WALL = FILES["level.tmx"].replace('"16" height="8"', '"9e3" height="9e3"')
TOO_MUCH = {
    "side": ("level.tmx", _map("", 513), "513 × 513 tiles, and a level may be 512 × 512"),
    "chunks": ("level.tmx", _map(f'<layer><data encoding="csv">{FAR}</data></layer>', 1, 1), "601"),
    "objects": ("level.tmx", _map(f"<objectgroup>{'<object/>' * 20_001}</objectgroup>"), "20,000"),
    "bomb": ("level.tmx", _map(_layer(16, 10**7)), "too many cells"),
    "layers": ("level.tmx", _map(_layer(512, 512**2) * 65, 512), "cells in all"),
    "xml depth": ("level.tmx", _map("<group>" * 64 + "</group>" * 64), "more than 64 deep"),
    "json depth": ("level.tmj", '{"a":' + "[" * 10**5 + "]" * 10**5 + "}", "more than 64 deep"),
    "entity": ("level.tmx", '<!DOCTYPE map [<!ENTITY a "b">]>' + _map(""), "entities"),
    "template": ("den.tx", '<template><object template="den.tx"/></template>', "include a"),
    "wall": ("level.tmx", VAST_WALL, "more than 20,000 pieces"),
    "yaml depth": ("level.yaml", "a: " + "[" * 64 + "]" * 64, "more than 64 deep"),
    "aliases": ("level.yaml", LAUGHS, "more than 200,000 values"),
    "deep aliases": ("level.yaml", STAIRS, "more than 64 deep"),
    "wave": ("level.yaml", FILES["level.yaml"].replace("goblin: 2", "goblin: 9999"), "2,000 units"),
}  # fmt: skip


@pytest.mark.parametrize("case", TOO_MUCH)
def test_too_much_is_refused_before_the_memory_is_spent(load, case):
    name, text, message = TOO_MUCH[case]
    load()
    tracemalloc.start()
    with pytest.raises(InputError, match=rf"{name}.*{message}"):
        load(name, text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 30e6


@pytest.mark.parametrize("name", ["level.tmx", "tiles.tsx", "den.tx", "level.yaml", "tiles.png"])
def test_a_file_of_more_than_64_mb_is_not_read(tmp_path, name):
    write_sample(tmp_path)
    with (tmp_path / name).open("ab") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(InputError, match=f"{name}: is larger than 64 MB"):
        load_scenario(tmp_path / "level.tmx", make_content())
