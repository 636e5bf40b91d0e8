"""When petitions come, and what the steps about a subject do."""

import pytest
import yaml

from game.content.mods import load_content
from game.rules.kingdom.combat.stats import attack
from game.rules.kingdom.commands import Why, issue
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.economy.tills import share_percent
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.scenario.lairs import next_raid_at
from game.storage.codec import state_hash
from game.storage.validation import first_flaw
from tests.courts import asked, court, faults, hold_court, put, reply
from tests.stories import answer, problems, said, story, told
from tests.worlds import (
    SECOND,
    building,
    crown,
    give,
    make_content,
    of_kind,
    place,
    reloaded,
    reveal,
    run,
    set_hp,
    spawn,
    unit,
    units,
    view,
)

DATA = """
edicts:
  tithe: {name: Tithe, seconds: 2,
          modifiers: [{figure: tax_share, add: 10}, {figure: attack, add: 5, of: [heroes]}]}
units:
  dummy_king: {name: King, boss: The King, art: goblin, role: monster, hp: 900, speed: 0.001,
               sight: 0, weapon: {attack: 1}, habit: {roams: 0}}
petitions:
  one:
    name: One
    say:
      text: First.
      answers: [{text: Pay., costs: 100, name: paid}, {text: Take., then: {gold: 7}}]
  two:
    name: Two
    say:
      text: Second.
      answers: [{text: Tax., then: {proclaim: tithe}}, {text: Do not., default: true}]
  lend:
    name: Lend
    about: {a: hero, gold_below: 50}
    say:
      who: subject
      text: "{name} the {kind} asks."
      answers:
        - text: Lend.
          then:
            - {move_gold: {gold: 60, to: subject}, wait_seconds: 2}
            - say: {who: subject, text: Back again., answers: [{text: Go., then: {dismiss: true}}]}
        - {text: Refuse., default: true}
  appease:
    name: Appease
    about: {a: lair}
    say:
      text: Tribute.
      answers:
        - text: Pay.
          then: {move_gold: {percent: 50, from: tills, to: subject}, delay_raid_seconds: 90}
        - {text: Jeer., then: {delay_raid_seconds: -900}}
  hunt:
    name: Hunt
    about: {a: monster}
    say: {text: A beast., answers: [{text: Leave it.}, {text: Sell it., then: {dismiss: true}}]}
  threat:
    name: Threat
    replaces: windfall
    say:
      text: Pay up.
      answers: [{text: Never., then: {raid: {units: {goblin: 2}}}}, {text: Well.}]
"""
WARREN = {"buildings": [("rat_warren", 60, 30), ("house", 12, 4), ("market", 16, 4)]}


def titles(world, seconds):
    seen = []
    for _ in range(seconds):
        before = asked(world)
        hold_court(world, 1)
        seen += [asked(world)] if asked(world) and not before else []
    return seen


def test_one_comes_waits_without_stopping_the_game_and_takes_its_default():
    world = court(DATA, petitions="one", gold=500)
    events = run(world, 5)
    assert (told(world, events), view(world).report_line()) == (["First."], None)
    assert view(world).report_petition().ticks_left == 15
    assert told(world, run(world, 15)) == ["You answered: “Take.”", "The treasury gains 7 gold."]
    assert (asked(world), crown(world).treasury.gold) == (None, 507)


def test_an_answer_is_refused_if_it_is_too_dear_or_too_late():
    world = court(DATA, petitions="one", gold=99, **WARREN)
    assert not put(world, "one")  # it would be no choice
    give(world, building(world, "house").till, 1)
    hold_court(world, 1)
    line = view(world).report_petition().id
    whys = [issue(world, crown(world), AnswerPetition(line, it)) for it in (0, 5, 1, 1)]
    assert [it and it.why for it in whys] == [Why.NO_GOLD, Why.NOT_OFFERED, None, Why.GONE]


def test_none_repeats_while_a_fresh_one_fits_and_a_level_has_only_its_own():
    heard = titles(court(DATA), 16)
    assert set(heard[:2]) == set(heard[2:4]) == {"One", "Two"}
    assert not titles(court(DATA, petitions=[]), 5)


def test_one_that_brings_forces_needs_hostile_events_and_they_are_announced():
    assert not titles(court(DATA, petitions="threat"), 5)
    world = court(DATA, petitions="threat", hostile_events=True)
    hold_court(world, 1)
    reply(world)
    assert "Enemies are on their way." in told(world, run(world))
    assert [it.units for it in view(world).report_threats()] == [(("goblin", 2),)]
    assert not units(world, "goblin")
    world.tick += world.rules.combat.muster_ticks - 2
    run(world)
    assert [it.raiding for it in units(world, "goblin")] == [True, True]


@pytest.mark.parametrize(("petitions", "gifts"), [([], 1), (["threat"], 0)])
def test_a_random_event_stays_unless_the_level_has_a_petition_that_replaces_it(petitions, gifts):
    others = {it: {"weight": int(it == "windfall")} for it in make_content().fortunes}
    luck = yaml.safe_dump({"fortunes": others, "rules": {"fortunes": {"first_seconds": 1}}})
    world = court(DATA, luck, petitions=petitions, random_events=True, hostile_events=True)
    assert len(of_kind(run(world, 6), EventKind.FORTUNE)) == gifts


def test_it_gives_way_to_the_missions_own_dialogue_and_loses_no_time():
    events = [{"when": {"seconds": 2}, "then": {"say": {"text": "Listen.", "seconds": 60}}}]
    world = court(DATA, petitions="one", events=events)
    run(world, 35)
    assert (said(world), asked(world)) == ("Listen.", None)
    answer(world)
    assert view(world).report_petition().ticks_left >= 10


def test_none_comes_in_a_boss_fight():
    world = court(DATA, petitions="one")
    king = spawn(world, "dummy_king", 12, 12)
    for _ in range(4):
        king.hurt_at = world.tick + 5
        hold_court(world, 1)
        assert not asked(world)
    assert titles(world, 4) == ["One"]


def test_a_long_boss_fight_holds_one_back_only_for_a_while():
    world = court(DATA, "rules: {petitions: {boss_delay_seconds: 5}}", petitions="one")
    king = spawn(world, "dummy_king", 12, 12)
    for _ in range(6):
        assert not asked(world)
        king.hurt_at = world.tick + 5
        hold_court(world, 1)
    assert asked(world) == "One"


def test_each_crown_has_its_own():
    world = court(DATA, petitions="one", buildings=[("castle", 60, 30, SECOND)])
    hold_court(world, 1)
    reply(world)
    assert (asked(world), asked(world, 2)) == (None, "One")
    assert (crown(world).court.answers, crown(world, 2).court.answers) == ({"paid": 1}, {})


def test_it_names_its_hero_and_comes_back_about_the_same_one_even_after_a_save():
    world = court(DATA, petitions="lend", units=[("warrior", 9, 9, "Maud"), ("ranger", 9, 11)])
    give(world, unit(world, "ranger").purse, 50)
    assert told(world, run(world, 5)) == ["Maud: “Maud the warrior asks.”"]
    reply(world)
    assert unit(world, "warrior").purse.gold == 60
    copy = reloaded(world)
    assert not first_flaw(copy)
    for each in (world, copy):
        assert "Maud: “Back again.”" in told(each, run(each, 15))
        reply(each)
        assert not units(each, "warrior")
    assert state_hash(world) == state_hash(copy)


def test_it_lapses_if_its_subject_dies_and_the_dead_do_not_come_back():
    world = court(DATA, petitions="lend", units=[("warrior", 9, 9)])
    run(world, 5)
    set_hp(world, unit(world, "warrior"), 0)
    assert "Lend: there is nothing left to decide." in told(world, run(world, 5))
    set_hp(world, hero := spawn(world, "ranger", 9, 9), 1)
    assert put(world, "lend")
    reply(world)
    set_hp(world, hero, 0)
    assert "Back again." not in " ".join(told(world, run(world, 20)))
    assert not crown(world).court.runs


def test_it_is_never_about_the_unseen_and_tells_nothing_of_a_monster_that_has_left_sight():
    worlds = [court(DATA, units=[("dummy", 50.5, 5.5)], **WARREN, petitions="hunt") for _ in "ab"]
    for world in worlds:
        assert [put(world, "appease"), put(world, "hunt")] == [False, False]
        place(world, unit(world, "dummy"), 12.5, 12.5)
        run(world, 5)
        place(world, unit(world, "dummy"), 50.5, 5.5)
        run(world, 5)
    set_hp(worlds[1], unit(worlds[1], "dummy"), 0)
    reports = [(run(it, 5), view(it).report_petition()) for it in worlds]
    assert reports[0] == reports[1]
    assert reports[0][1].subject.at == pytest.approx((12.5, 12.5), abs=0.1)


def test_tribute_lies_in_the_hoard_and_a_hastened_raid_keeps_its_warning():
    world = court(DATA, **WARREN)
    reveal(world, lair := building(world, "rat_warren"))
    give(world, building(world, "house").till, 33)
    give(world, building(world, "market").till, 200)
    due = next_raid_at(world, lair)
    put(world, "appease")
    reply(world)
    assert (lair.till.gold, view(world).report_gold().in_tills) == (116, 117)
    assert next_raid_at(world, lair) == due + 450
    put(world, "appease")
    reply(world, 1)
    assert of_kind(run(world), EventKind.RAID_MUSTERING)
    assert next_raid_at(world, lair) - world.tick == world.rules.combat.muster_ticks


def test_an_edict_holds_for_its_time():
    world = court(DATA, petitions="two", units=[("warrior", 9, 9)])

    def figures():
        return share_percent(world, crown(world)), attack(world, unit(world, "warrior"))

    share, blow = figures()
    put(world, "two")
    reply(world)
    assert (figures(), view(world).report_edicts()) == ((share + 10, blow + 5), {"tithe": 10})
    assert "Tithe: it is over." in told(world, run(world, 10))
    assert figures() == (share, blow)


def test_a_levels_own_event_can_be_about_something():
    mission = """
    events:
      - when: {known: {a: hero}}
        about: {a: hero, pick: farthest}
        then:
          - {bestow: {levels: 2, trait: brave, items: {weapon: 9}}, build: {kind: tower}}
          - {hint: "Well done, {name}.", if: {subject: {level: 3}}}
    """
    world = story(mission, units=[("warrior", 9, 9), ("ranger", 14, 14, "Wren")])
    assert "Well done, Wren." in told(world, run(world))
    hero = unit(world, "ranger").hero
    assert (hero.level, hero.traits, hero.items) == (3, ("brave",), {"weapon": 3})
    assert building(world, "tower").footprint.gap((14, 14)) < 3
    assert (
        "say what the event is `about`"
        in problems("events: [{when: {seconds: 1}, then: {dismiss: true}}]")[0]
    )
    assert "did you mean `mild`" in problems("petitions: [milde]")[0]


def test_mistakes_are_told_with_their_fix():
    steps = {
        "{dismiss: true}": "it cannot act on a lair; it needs `hero` or",
        "{move_gold: {percent: 5, from: tills, to: treasury}}": "must be walked home",
        "{move_gold: {to: tills}}": "new gold needs a sum",
        "{proclaim: tyth}": "`tyth` is unknown here",
        "{reveal: ford}": "a petition belongs to no level, so it cannot name `ford`",
        "{win: ''}": "so it cannot use `win`",
        "{bestow: {seconds: 5}}": "`seconds` is how long a `status` lasts",
        "{if: {subject: {gold: 5}}, gold: 1}": "it cannot be asked of a lair",
    }
    answers = f"[{{text: a, then: [{', '.join(steps)}]}}, {{text: b}}]"
    say = f"{{text: x, answers: {answers}}}"
    found = "\n".join(faults(f"petitions: {{bad: {{name: B, about: {{a: lair}}, say: {say}}}}}"))
    assert [it for it in steps.values() if it not in found] == []
    assert "petitions.bad.say.answers.0.then.0.dismiss: " in found


def test_a_mod_changes_and_removes_petitions_and_those_about_what_it_removes_go(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/mod.yaml").write_text(
        "remove: {petitions: [usurer], traits: [lucky]}\npetitions: {loan: {say: {text: Please.}}}"
    )
    petitions = load_content([tmp_path]).petitions
    assert not {"usurer", "dice_debt"} & petitions.keys()
    assert (petitions["loan"].say.text, len(petitions["loan"].say.answers)) == ("Please.", 2)


def test_a_misspelt_subject_is_put_right():
    say = "{who: Subject, text: x, answers: [{text: a}, {text: b}]}"
    [fault] = faults(f"petitions: {{bad: {{name: B, about: {{a: hero}}, say: {say}}}}}")
    assert "did you mean `subject`?" in fault
