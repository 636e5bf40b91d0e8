"""Triggers, the effects that they run, kinds of damage and fliers."""

import pytest

from game.content.definitions.modifiers import DamageKind
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.damage import hit
from game.rules.kingdom.commands import Why, issue
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.spells import Cast
from game.rules.kingdom.entities import Blow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.careers import share_experience
from game.text.kingdom.abilities import modifier_figures, trigger_figures
from game.text.kingdom.people import doing_words
from tests.worlds import (
    FAR_SIGHT,
    QUIET,
    afflict,
    apart,
    building,
    crown,
    do,
    is_alive,
    make_content,
    make_world,
    of_kind,
    place,
    run,
    run_until,
    set_hp,
    statuses,
    unit,
    units,
    view,
)

POSTS = """
rules: {combat: {monster_mend_ticks: 100000}}
units:
  post: &post  # a monster that stands still and sees no one
    {name: Post, art: goblin, role: monster, hp: 1000, speed: 0.001, sight: 0,
     weapon: {attack: 1}, habit: {roams: 0}}
  other_post: *post
  stake:  # the same, on the crown's side
    {name: Stake, art: bone_guard, role: follower, hp: 1000, speed: 0.001, sight: 0,
     weapon: {attack: 1}}
statuses:
  hex: {name: Hex, art: skull, harmful: true, ticks: 50}
"""


def arena(keys, *others, changes=(), **level):
    """A post with these keys at 20, 15, and other units."""
    changes = [*QUIET, FAR_SIGHT, POSTS, f"units: {{post: {{{keys}}}}}", *changes]
    world = make_world(changes=changes, units=[("post", 20, 15), *others], **level)
    return world, unit(world, "post")


def strike(world, striker, target, attack, **keys):
    hit(world, Blow(striker.id, attack, striker.owner, **keys), target)
    return run(world)


def lost(world, kind):
    return [stats.max_hp(world, it) - world.hp(it) for it in units(world, kind)]


def spell(effect):
    return f"spells: {{trial: {{name: Trial, art: wand, price: 10, effect: {effect}}}}}"


def test_a_hit_gives_its_victim_a_status_and_its_striker_any_help():
    effects = "effect: {status: hex}, also: [{heals: 5}]"
    world, post = arena(f"triggers: [{{when: hit, {effects}}}]", ("stake", 23, 15))
    set_hp(world, post, 500)
    strike(world, post, unit(world, "stake"), 1)
    assert (statuses(world, unit(world, "stake")), world.hp(post)) == ({"hex": 1}, 505)


def test_thorns_answer_a_blow_once_in_each_cooldown():
    thorns = "triggers: [{when: hurt, cooldown_ticks: 3, effect: {attack: 7}}]"
    world, post = arena(thorns, ("stake", 22, 15))
    for _ in range(4):
        strike(world, unit(world, "stake"), post, 1)
    assert lost(world, "stake") == [14]


def test_a_chance_comes_true_about_as_often_as_it_says():
    thorns = "triggers: [{when: hurt, chance_percent: 25, effect: {attack: 1}}]"
    world, post = arena(thorns, ("stake", 22, 15))
    for _ in range(200):
        strike(world, unit(world, "stake"), post, 1)
    assert 35 < lost(world, "stake")[0] < 65


def test_two_sets_of_thorns_do_not_answer_each_other_for_ever():
    thorns = "triggers: [{when: hurt, effect: {attack: 1}}]"
    world, post = arena(thorns, ("stake", 22, 15), changes=[f"units: {{stake: {{{thorns}}}}}"])
    strike(world, unit(world, "stake"), post, 10)
    run(world, 5)
    assert lost(world, "post") + lost(world, "stake") == [11, 1]


def test_a_kill_fires_its_killers_trigger():
    world, post = arena("triggers: [{when: kill, effect: {fury: 3, ticks: 9}}]", ("stake", 22, 15))
    strike(world, post, unit(world, "stake"), 999)
    assert not statuses(world, post)
    strike(world, post, unit(world, "stake"), 1)
    assert statuses(world, post) == {"fury": 3}


def test_a_death_blast_hits_foes_and_buildings_in_its_radius_and_no_friend():
    blast = "triggers: [{when: death, effect: {attack: 30, radius: 3}}]"
    near = ("stake", 22, 15), ("stake", 25, 15), ("other_post", 19, 15)
    world, post = arena(
        blast,
        *near,
        buildings=[("house", 19, 11)],
        changes=["buildings: {house: {residents: [], defence: 0}}"],
    )
    house = building(world, "house")
    whole = house.hp
    events = strike(world, unit(world, "stake"), post, 1000)
    assert (lost(world, "stake"), lost(world, "other_post"), whole - house.hp) == ([30, 0], [0], 30)
    assert [it.subject for it in of_kind(events, EventKind.TRIGGERED)] == ["post"]


def test_blasts_set_each_other_off_within_one_tick():
    blast = "triggers: [{when: death, effect: {attack: 1000, radius: 2.5, touches: everyone}}]"
    row = [("post", x, 15) for x in (22, 24, 26, 30)]
    world, post = arena(blast, *row, ("stake", 10, 15))
    strike(world, unit(world, "stake"), post, 1000)
    assert [round(world.position(it)[0]) for it in units(world, "post")] == [30]


def test_a_threshold_fires_once():
    rally = "triggers: [{when: below, percent: 50, effect: {heals: 300}}]"
    world, post = arena(rally, ("stake", 22, 15))
    health = []
    for attack in (400, 200, 300):
        strike(world, unit(world, "stake"), post, attack)
        health.append(world.hp(post))
    assert health == [600, 700, 400]


def test_an_aura_heals_friends_in_its_radius_each_second():
    aura = "triggers: [{when: aura, effect: {heals: 4, radius: 3}}]"
    world, _ = arena(aura, ("other_post", 22, 15), ("other_post", 26, 15), ("stake", 20, 17))
    for each in (*units(world, "other_post"), unit(world, "stake")):
        set_hp(world, each, 900)
    run(world, 25)
    assert lost(world, "other_post") + lost(world, "stake") == [80, 100, 100]


def test_the_status_of_an_aura_ends_soon_after_leaving_it():
    world, _ = arena(
        "triggers: [{when: aura, effect: {status: hex, radius: 3}}]", ("stake", 22, 15)
    )
    stake = unit(world, "stake")
    run(world, 5)
    for _ in range(12):
        assert statuses(world, stake)
        run(world)
    place(world, stake, 30, 15)
    run(world, 7)
    assert not statuses(world, stake)


def test_a_summoner_keeps_no_more_than_its_most_and_they_go_when_their_time_is_up():
    summons = "summons: {unit: other_post, count: 2, most: 3, ticks: 30}"
    world, _ = arena(f"triggers: [{{when: every, ticks: 4, effect: {{{summons}}}}}]")
    run(world, 20)
    first = units(world, "other_post")
    run(world, 30)
    assert (len(first), any(is_alive(world, it) for it in first)) == (3, False)


def test_a_unit_that_is_no_monster_regenerates():
    changes = ["units: {stake: {habit: {regenerates: 7}}}"]
    world, _ = arena("", ("stake", 30, 15), changes=changes)
    stake = unit(world, "stake")
    set_hp(world, stake, 100)
    run(world, 25)
    assert world.hp(stake) >= 100 + 4 * 7


def test_a_skill_that_is_aimed_at_a_foe_summons():
    call = """
    skills:
      call: {name: Call, art: fist, cooldown_ticks: 999, effect: {attack: 1},
             summons: {unit: other_post}}
    units: {dire_wolf: {skills: {call: 1}, habit: {prey: anyone}}}
    """
    world, _ = arena("", ("dire_wolf", 30, 15), ("stake", 31, 15), changes=[call])
    run(world, 30)
    assert len(units(world, "other_post")) == 1


def test_a_push_throws_a_unit_back_but_not_through_rock():
    shove = "triggers: [{when: hit, effect: {pushes: 5}}]"
    ends = []
    for paint in ([], [("#", 24, 10, 1, 10)]):
        world, post = arena(shove, ("stake", 21.5, 15), paint=paint)
        strike(world, post, unit(world, "stake"), 1)
        run(world, 10)
        ends.append(world.position(unit(world, "stake"))[0])
    assert (ends[0], ends[1] < 24) == (pytest.approx(26.5, abs=0.1), True)


def test_a_leap_strikes_from_afar_and_closes_the_gap():
    pounce = """
    skills: {spring: {name: Spring, art: fist, cooldown_ticks: 99, effect: {attack: 50, leaps: 5}}}
    units: {dire_wolf: {skills: {spring: 1}}}
    """
    world, _ = arena("", ("dire_wolf", 30, 25), ("stake", 34.5, 25), changes=[pounce])
    run_until(world, EventKind.SKILL_USED, 8)
    run(world, 4)
    assert lost(world, "stake")[0] >= 50
    assert apart(world, unit(world, "dire_wolf"), unit(world, "stake")) < 1.5


def test_a_cleansing_spell_ends_only_harmful_statuses_and_is_not_wasted():
    world, _ = arena("", ("stake", 8, 9), changes=[spell("{cleanses: true, radius: 2}")])
    stake = unit(world, "stake")
    afflict(world, stake, "haste")
    assert issue(world, crown(world), Cast("trial", (8, 9))).why is Why.NO_ONE_THERE
    afflict(world, stake, "hex")
    do(world, Cast("trial", (8, 9)))
    assert statuses(world, stake) == {"haste": 1}


def test_conjured_gold_lies_on_the_ground_and_the_books_balance():
    world, post = arena("triggers: [{when: hurt, effect: {gold: 40}}]", ("stake", 22, 15))
    strike(world, unit(world, "stake"), post, 1)
    assert [it.gold for it in view(world).survey().chests.values()] == [40]


@pytest.mark.parametrize(
    ("kind", "damage"), [("steel", 20), ("arrow", 5), ("fire", 30), ("venom", 0)]
)
def test_damage_is_changed_by_resistance_and_weakness(kind, damage):
    world, post = arena("resists: {arrow: 75, venom: 100}, weak_to: {fire: 50}", ("stake", 22, 15))
    strike(world, unit(world, "stake"), post, 20, damage=DamageKind(kind))
    assert lost(world, "post") == [damage]


@pytest.mark.parametrize(("hero", "is_hurt"), [("warrior", False), ("ranger", True)])
def test_only_missiles_reach_a_flier(hero, is_hurt):
    world, post = arena("flies: true, hp: 60, habit: {loot: 50}", (hero, 23, 15))
    do(world, PostBounty(300, post.id))
    run(world, 100)
    assert (post.hurt_at > 0) == is_hurt


def test_a_flier_crosses_water_to_its_prey():
    flier = "units: {dire_wolf: {flies: true, sight: 12, habit: {roams: 12}}}"
    world, _ = arena(
        "", ("dire_wolf", 33, 25), ("stake", 26, 25), changes=[flier], paint=[("~", 28, 0, 3, 30)]
    )
    run(world, 60)
    assert lost(world, "stake")[0] > 0


def status(keys):
    return f"statuses: {{trial: {{name: Trial, art: skull, {keys}}}}}"


def test_two_that_answer_a_lethal_blow_with_another_do_not_go_on_for_ever():
    riposte = "triggers: [{when: lethal_blow, effect: {attack: 5000}}]"
    world, post = arena(riposte, ("stake", 23, 15), changes=[f"units: {{stake: {{{riposte}}}}}"])
    events = strike(world, unit(world, "stake"), post, 5000)
    assert len(of_kind(events, EventKind.HIT)) == 3
    assert lost(world, "post") == lost(world, "stake") == [0]


def test_a_curse_that_summons_and_kills_its_next_bearer_takes_a_tick_each_time():
    everyone = "radius: 6, touches: everyone"
    also = f"[{{status: trial, {everyone}}}, {{attack: 5000, {everyone}}}]"
    trigger = f"{{when: death, effect: {{summons: {{unit: post}}}}, also: {also}}}"
    world, post = arena("", changes=[status(f"triggers: [{trigger}]")])
    afflict(world, post, "trial")
    set_hp(world, post, 0)
    assert len(of_kind(run(world, 3), EventKind.DIED)) == 3


def test_what_is_summoned_for_a_time_does_not_rise_again_when_that_is_up():
    rises = "triggers: [{when: death, once: true, effect: {revives_percent: 50}}]"
    call = spell("{summons: {unit: stake, ticks: 10}}")
    world, _ = arena("", changes=[f"units: {{stake: {{{rises}}}}}", call])
    do(world, Cast("trial", (9, 9)))
    assert units(world, "stake")
    run(world, 12)
    assert not units(world, "stake")


def test_a_trigger_of_a_status_fires_once_each_time_that_the_status_is_given():
    blessing = status("triggers: [{when: lethal_blow, once: true}]")
    world, post = arena("", ("stake", 23, 15), changes=[blessing])
    for _ in range(2):
        run(world, 10)
        afflict(world, post, "trial", 5)
        run(world)
        strike(world, unit(world, "stake"), post, 5000)
        assert is_alive(world, post)
    strike(world, unit(world, "stake"), post, 5000)
    assert not is_alive(world, post)


def test_an_aura_does_not_pile_up_the_time_of_a_status_that_extends():
    aura = "triggers: [{when: aura, effect: {status: trial, radius: 4}}]"
    world, _ = arena(aura, ("other_post", 22, 15), changes=[status("stacking: extend")])
    run(world, 100)
    other = unit(world, "other_post")
    assert statuses(world, other)
    place(world, other, 35, 25)
    run(world, 7)
    assert not statuses(world, other)


def test_a_leap_when_hurt_is_at_the_striker():
    world, post = arena("triggers: [{when: hurt, effect: {leaps: 8}}]", ("stake", 26, 15))
    strike(world, unit(world, "stake"), post, 1)
    run(world, 8)
    assert apart(world, post, unit(world, "stake")) < 1.5


def test_what_befalls_a_hidden_monster_is_not_told_until_it_dies():
    pulse = "{when: every, ticks: 1, effect: {attack: 2}, also: [{heals: 1, radius: 2}]}"
    world, post = arena("", changes=[status(f"flags: [hidden], triggers: [{pulse}]")])
    afflict(world, post, "trial")
    assert not [it for it in run(world, 5) if it.entity == post.id]
    assert lost(world, "post") != [0]
    set_hp(world, post, 0)
    assert of_kind(run(world), EventKind.DIED)


def test_a_modifier_of_a_heros_experience_changes_what_it_gains():
    wise = status("modifiers: [{figure: experience, percent: 200}]")
    world, _ = arena("", ("warrior", 9, 9), changes=[wise])
    afflict(world, hero := unit(world, "warrior"), "trial")
    share_experience(world, [hero], 10)
    assert hero.hero.experience == 20


def test_a_status_is_described_by_what_it_really_does():
    keys = """ticks: 50, modifiers: [{figure: damage_taken, add: -20}], triggers: [
        {when: every, ticks: 5, effect: {attack: 2}},
        {when: aura, effect: {status: trial, radius: 3}}]"""
    content = make_content(status(keys))
    trial = content.statuses["trial"]
    assert trigger_figures(content, trial.triggers[0], 3) == (("Attack", "6"),)
    assert "Lasts" not in dict(trigger_figures(content, trial.triggers[1]))
    assert modifier_figures(content, trial.modifiers) == (("Damage taken", "−20%"),)


@pytest.mark.parametrize(
    ("flag", "words"), [("stunned", "Stunned"), ("afraid", "terror"), ("charmed", "own side")]
)
def test_a_panel_says_that_a_unit_is_not_itself(flag, words):
    world, _ = arena("", ("warrior", 9, 9), changes=[status(f"flags: [{flag}]")])
    afflict(world, hero := unit(world, "warrior"), "trial")
    assert words in doing_words(view(world).report_unit(hero.id), world.content)
