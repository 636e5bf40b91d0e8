"""The modders' pages come with a mod, stand without the repository, and their examples play."""

import re

import pytest

from game.content.mods import load_content
from game.modding.guide import FIRST_PAGE, GUIDE, guide_files
from game.resources import DOCS
from game.rules.kingdom.combat import stats
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.founding import create_world
from tests.stories import answer, said, story
from tests.test_docs import broken_links
from tests.worlds import (
    afflict,
    building,
    crown,
    do,
    make_level,
    of_kind,
    run,
    run_until,
    set_hp,
    statuses,
    unit,
    units,
)

PLAYERS_PAGES = {"manual.md", "realm.md", "castles.md", "skirmish.md"}
FOR_DEVELOPERS = r"\w\.py\b|\b(?:assets|tests|tools|game|docs)/\w|python3? -m|pytest"


def test_a_new_mod_has_the_guide_with_its_pictures_and_examples(pristine):
    guide = pristine / GUIDE
    for name in ("reference/data.md", "pictures/tiled.webp", "example/fens/mod.yaml"):
        assert (guide / name).read_bytes() == (DOCS / name).read_bytes()
    assert [it for page in guide.rglob("*.md") for it in broken_links(page)] == []
    assert not (guide / "architecture.md").exists()


def test_a_refresh_renews_the_guide_and_keeps_the_modders_own_files(goldmarch, mod):
    (mod / FIRST_PAGE).write_text("old")
    (mod / GUIDE / "notes.md").write_text("mine")
    assert "Renewed 1 files" in goldmarch("new my_mod --refresh")[1]
    assert (mod / FIRST_PAGE).read_bytes() == (DOCS / FIRST_PAGE.name).read_bytes()
    assert (mod / GUIDE / "notes.md").read_text() == "mine"


def test_no_modders_page_sends_them_to_the_repository():
    pages = (it for it in guide_files() if it.suffix == ".md" and it.name not in PLAYERS_PAGES)
    found = {it.name: re.findall(FOR_DEVELOPERS, it.read_text("utf-8")) for it in pages}
    assert {name: it for name, it in found.items() if it} == {}


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """The content of a mod that has each data file as the first page shows it."""
    folder = tmp_path_factory.mktemp("example")
    (folder / "data").mkdir()
    page = (DOCS / FIRST_PAGE.name).read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# my_mod/(data/\S+)\n(.*?)```", page, re.DOTALL):
        (folder / name).write_text(text, "utf-8")
    return load_content([folder])


def world_with(content, **level):
    return create_world(content, make_level(content, (60, 40), **level), 1, "normal")


def test_the_examples_status_hurts_and_weakens_until_it_ends(example):
    world = world_with(example, units=[("marsh_toad", 50.5, 30.5)])
    toad = unit(world, "marsh_toad")
    afflict(world, toad, "stung", example.statuses["stung"].ticks)
    run(world, 20)
    assert stats.attack(world, toad) == 3
    assert 60 <= world.hp(toad) < 70
    run(world, 15)
    assert (statuses(world, toad), stats.attack(world, toad)) == ({}, 6)


def test_the_examples_guild_hires_a_hero_who_stings_monsters(example):
    world = world_with(
        example, buildings=[("bee_hall", 30, 20)], units=[("marsh_toad", 35.5, 26.5)]
    )
    gold, toad = crown(world).treasury.gold, unit(world, "marsh_toad")
    do(world, Hire(building(world, "bee_hall").id))
    assert crown(world).treasury.gold == gold - 250
    assert unit(world, "beekeeper").hero.name in ("Bede", "Melissa", "Odile", "Wat")
    run_until(world, lambda: "stung" in statuses(world, toad), 200)
    assert "bee_hall" in world.level.mission.offers(example.buildings)


def test_the_examples_boss_marks_its_attack_and_goes_through_its_phases(example):
    world = world_with(example, units=[("toad_king", 40.5, 30.5), ("paladin", 42.5, 30.5)])
    king = unit(world, "toad_king")
    afflict(world, unit(world, "paladin"), "stun")  # or it would run from him
    marked = of_kind(run_until(world, EventKind.ATTACK_MARKED, 100), EventKind.ATTACK_MARKED)
    assert [it.subject for it in marked] == ["belly_flop"]
    set_hp(world, king, 1700)
    run_until(world, EventKind.TACTICS_CHANGED, 20)
    assert len(units(world, "marsh_toad")) == 2
    set_hp(world, king, 700)
    run_until(world, EventKind.TACTICS_CHANGED, 20)
    assert stats.weapon(world, king).projectile == "spit"


@pytest.mark.parametrize(("choice", "gold"), [(0, 900), (1, 1500)])
def test_the_toll_of_the_story_page_is_won_by_either_answer(choice, gold):
    mission = re.search(r"```yaml\n(.*?)```", (DOCS / "story.md").read_text("utf-8"), re.DOTALL)[1]
    world = story(
        mission,
        units=[("troll", 60.5, 30.5, "grub"), ("ranger", 31.5, 11.5)],
        chests=[(62.5, 30.5, 50, "toll_box")],
    )
    run_until(world, lambda: said(world), 10)
    answer(world)
    answer(world, choice)
    assert crown(world).treasury.gold == gold
    for troll in units(world, "troll"):
        set_hp(world, troll, 0)
        run_until(world, lambda: said(world), 10)
        answer(world)
    run_until(world, lambda: crown(world).outcome is Outcome.VICTORY, 10)
    assert [it.name for it in world.chests.values()].count("toll_box") == choice
