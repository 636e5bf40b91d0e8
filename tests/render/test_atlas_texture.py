"""However much art there is, it is drawn rightly from a texture of a fixed size."""

import json

import pytest
from PIL import Image

from game.content.levels.scenery import Scenery
from game.render.sprites.atlas import Atlas

KINDS = "warrior", "goblin", "orc_brute", "ranger", "troll", "wizard"
RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def show_a_town(studio):
    studio.open(Scenery())
    places = [(x, y) for x in (16, 18, 20, 22, 24) for y in (17.5, 19, 22)]
    units = (studio.unit(KINDS[id % 6], at, id + 10) for id, at in enumerate(places))
    studio.show(studio.building("house", (17, 20)), studio.building("tavern", (22, 20), 3), *units)
    return studio.picture()


@pytest.mark.parametrize("stamped", [True, False])
def test_a_frame_with_more_art_than_the_texture_holds_looks_the_same(studio, monkeypatch, stamped):
    from game.render.sprites.atlas_texture import AtlasTexture
    from game.render.sprites.painter import sprite_painter
    from game.render.sprites.sprite_cache import shared_sprite_cache

    monkeypatch.setattr("game.render.kingdom.actors.is_software", lambda _: stamped)
    roomy, ctx = show_a_town(studio), studio.window.ctx
    cramped, vacated = AtlasTexture(ctx, studio.atlas, (320, 320)), []
    vacate = cramped.vacate
    monkeypatch.setattr(cramped, "vacate", lambda: vacated.append(vacate()))
    monkeypatch.setattr(sprite_painter(ctx, studio.atlas), "card", cramped)
    shared_sprite_cache.cache_clear()
    assert abs(show_a_town(studio) - roomy).max() <= 3
    assert len(vacated) >= 2


def test_there_may_be_more_art_than_any_texture_holds_and_of_the_largest_size(studio, tmp_path):
    from game.render.gl.shaders import blending
    from game.render.sprites.painter import SpritePainter
    from game.render.sprites.rows import new_sprites

    sheet, colours = Image.new("RGBA", (4096, 2048), RED), (RED, BLUE, BLUE, RED)
    sheet.paste(BLUE, (2048, 0, 4096, 2048))
    sheet.save(tmp_path / "giant.png")
    frames = [{"box": [2048 * (it == BLUE), 0, 2048, 2048], "anchor": [0, 0]} for it in colours] * 5
    index = {"pixels_per_tile": 2048, "clips": {"idle": frames}}
    (tmp_path / "giant.json").write_text(json.dumps(index))
    atlas, ctx = Atlas(tmp_path), studio.window.ctx
    giants = new_sprites(4)
    giants["frame"], giants["position"][:, 0] = atlas.clip("giant", "idle")[-4:], range(4)
    target = ctx.framebuffer(color_attachments=[ctx.texture((4, 1))])
    with target.activate(), blending(ctx):
        target.clear()
        SpritePainter(ctx, atlas).draw_overlay(giants, (0, 0, 4, 1), 1)
    assert target.read(components=4) == b"".join(map(bytes, colours))
