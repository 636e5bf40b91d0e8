"""A mod that had an id before the game took it goes on working."""

from game.content.mods import load_content

TAKEN = "militia revenant hound reeve beastmaster monk witch stormcaller reaper elf gnome giant"


def test_a_mods_monster_may_have_the_id_of_a_newer_hero_or_follower(tmp_path):
    monster = "{name: Mine, art: troll, role: monster, hp: 50, speed: 0.3, weapon: {attack: 5}}"
    (tmp_path / "data").mkdir()
    lines = "".join(f"  {it}: {monster}\n" for it in TAKEN.split())
    (tmp_path / "data" / "mine.yaml").write_text(f"units:\n{lines}")
    content = load_content([tmp_path])
    assert all(map(content.is_hostile, TAKEN.split()))
    assert content.units[content.buildings["moon_shrine"].guild.hero].name == "Witch"
    assert content.units[content.spells["rise"].effect.summons.unit].name == "Revenant"
