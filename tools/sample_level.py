"""A small level that uses much of what Tiled can save, for the fuzzer and the tests to spoil."""

import base64
import json
import struct
import zlib
from pathlib import Path

from PIL import Image

_CELLS = ([1] * 15 + [2]) * 12
_PACKED = base64.b64encode(zlib.compress(struct.pack("<192I", *_CELLS))).decode()
_SIZE = {"width": 16, "height": 12, "tilewidth": 8, "tileheight": 8}
_JSON_OBJECTS = [
    {"id": 1, "type": "castle", "x": 8, "y": 8, "width": 48, "height": 40},
    {"id": 2, "template": "den.tx", "name": "den", "x": 80, "y": 40},
    {"id": 3, "type": "region", "name": "ford", "x": 8, "y": 70, "width": 30, "height": 20},
    {"id": 4, "type": "place", "name": "road", "x": 90, "y": 90, "point": True},
    {"id": 5, "type": "goblin", "x": 60, "y": 80, "properties": [{"name": "hp", "value": "9"}]},
]
_JSON_MAP = {
    "orientation": "orthogonal",
    **_SIZE,
    "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
    "layers": [
        {"type": "tilelayer", "name": "Ground", "opacity": 1, **_SIZE, "data": _CELLS},
        {"type": "objectgroup", "offsetx": 0, "objects": _JSON_OBJECTS},
    ],
}
_DOT = base64.b64encode(b"P6 1 1 255 abc").decode()  # a one-pixel PPM
FILES = {
    "level.tmx": f"""<map orientation="orthogonal" width="16" height="12" tilewidth="8" tileheight="8" infinite="1">
 <properties><property name="theme" value="snow"/><property name="mission" type="file" value="level.yaml"/></properties>
 <tileset firstgid="1" source="tiles.tsx"/>
 <group name="All" offsetx="0" tintcolor="#ffeedd" opacity="0.9">
  <layer name="Ground"><data encoding="base64" compression="zlib"><chunk x="0" y="0" width="16" height="12">{_PACKED}</chunk></data></layer>
  <layer name="Trees" offsety="8"><data encoding="csv"><chunk x="2" y="9" width="2" height="1">3,2147483652</chunk></data></layer>
 </group>
 <imagelayer name="Sky" offsetx="3" repeatx="1"><image source="tiles.png" trans="ff00ff"/></imagelayer>
 <imagelayer name="Dot" parallaxx="0.5"><image><data encoding="base64">{_DOT}</data></image></imagelayer>
 <objectgroup name="Things" draworder="index">
  <object id="1" type="castle" x="8" y="8" width="48" height="40"><properties><property name="level" type="int" value="2"/></properties></object>
  <object id="2" template="den.tx" name="den" x="80" y="40"/>
  <object id="3" type="region" name="ford" x="8" y="70"><polygon points="0,0 30,0 9,20"/></object>
  <object id="4" class="place" name="road" x="90" y="90"><point/></object>
  <object id="5" type="wall" x="64" y="56" width="16" height="8" rotation="90"/>
  <object id="6" type="cache" x="100" y="70"><properties><property name="guards" type="list"><item value="troll"/></property></properties></object>
  <object id="7" gid="4" x="20" y="90" width="12" height="9"/>
 </objectgroup>
</map>""",  # noqa: E501
    "level.tmj": json.dumps(_JSON_MAP),
    "tiles.tsx": """<tileset name="tiles" tilewidth="8" tileheight="8" margin="0" spacing="0">
 <tileoffset x="0" y="0"/><image source="tiles.png"/>
 <tile id="0"><properties><property name="terrain" value="grass"/></properties></tile>
 <tile id="1"><properties><property name="terrain" value="water"/></properties>
  <animation><frame tileid="2" duration="9"/></animation></tile>
 <tile id="2"><properties><property name="art" value="land_trees/oak"/>
  <property name="habit" value="tree"/></properties></tile>
 <wangsets><wangset><wangcolor name="grass"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
 </wangset></wangsets>
</tileset>""",
    "den.tx": """<template><tileset firstgid="1" source="tiles.tsx"/>
 <object type="rat_warren" gid="4" width="24" height="24"><properties>
  <property name="hp" type="float" value="500"/>
  <property name="raids" type="class"><properties><property name="size" type="int" value="2"/>
  </properties></property></properties></object>
</template>""",
    "level.yaml": """name: Sample
gold: 900
buildable: [market, warrior_guild]
goals: [{kind: destroy, targets: [den], deadline_seconds: 600}, {kind: raise, building: market}]
hints: [{text: Build., lacks: [market], found: den}]
waves: [{at_seconds: 60, after: den, place: road, units: &band {goblin: 2}}]
events:
  - {when: {entered: ford}, then: {gold: 5, reveal: den, wave: {place: road, units: *band}}}
""",
}


def write_sample(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    Image.new("RGB", (16, 16), "olive").save(folder / "tiles.png")
    for name, text in FILES.items():
        (folder / name).write_text(text, "utf-8")
