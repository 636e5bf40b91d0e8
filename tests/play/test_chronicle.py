"""What the chronicle keeps, and the hints that it gives."""

from dataclasses import replace

from game.content.levels.scenery import Scenery
from game.play.chronicler import SORTS, keep_chronicle
from game.play.game import Game
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.hints import present_hint
from game.rules.kingdom.queries.survey import survey
from game.storage.chronicle import Chronicle
from game.storage.saves import Extras
from game.text.kingdom.news import news_of
from tests.worlds import FAR_SIGHT, NEST, QUIET, building, crown, make_world, of_kind, spawn, view


def game_of(land=(40, 30), **level):
    return Game(make_world(land, **level), Extras(Scenery()))


def played(game, ticks):
    news = []
    for _ in range(ticks):
        game.step()
        news += game.news
    return news


def test_a_repeat_is_counted_on_its_entry_however_much_later_it_comes():
    world, chronicle = make_world(), Chronicle()
    attack, told = Event(EventKind.BUILDING_ATTACKED, (1, 1), 7, "house"), []
    other = Event(EventKind.BUILDING_ATTACKED, (9, 1), 8, "house")
    for world.tick, event in ((10, attack), (500, attack), (1100, other), (9000, attack)):
        told.append(len(keep_chronicle(chronicle, view(world), [event])))
    assert told == [1, 0, 1, 0]
    entries = [(it.tick, it.latest_tick, it.count) for it in chronicle.entries]
    assert entries == [(1100, 1100, 1), (10, 9000, 3)]


def test_at_60_entries_the_oldest_of_the_least_important_is_dropped():
    world, chronicle = make_world(), Chronicle()
    kinds = [
        EventKind.HERO_FELL,
        EventKind.BUILT,
        EventKind.BUILT,
        *[EventKind.RAID_MUSTERING] * 58,
    ]
    events = [Event(kind, (1, 1), place, "house") for place, kind in enumerate(kinds)]
    keep_chronicle(chronicle, view(world), events[:60])
    assert len(chronicle.entries) == 60
    keep_chronicle(chronicle, view(world), events[60:])
    assert [entry.event.entity for entry in chronicle.entries] == [0, *range(2, 61)]


def test_whatever_is_entered_has_words_and_a_link():
    line = {"text": "Well?", "answers": [{"text": "Yes."}]}
    world = make_world(
        hints=[{"text": "Do."}],
        waves=[{"at_seconds": 9, "place": "gate", "units": {"goblin": 1}}],
        places={"gate": (30, 20)},
        events=[{"when": {"seconds": 9}, "then": {"gold": 5, "say": line}}],
    )
    subjects = {"fortune": "theft", "find": "wagon", "tactics": "gnashtooth"}
    subjects |= {
        "edict": next(iter(world.content.edicts)),
        "marvel": next(iter(world.content.marvels)),
    }
    told = next(at for at, it in enumerate(world.content.docket.nodes) if it.step.hint)
    for kind in SORTS.keys() - {EventKind.RAID_MUSTERING}:
        event = Event(kind, subject=subjects.get(kind.partition("_")[0], "house"))
        event = replace(event, amount=told) if kind is EventKind.PETITION_NEWS else event
        event = replace(event, rival=2) if kind is EventKind.CROWN_FELL else event
        [entered] = keep_chronicle(Chronicle(), view(world), [event])
        news = news_of(entered, world.content, world.level.mission)
        assert (bool(news.words), bool(news.at)) == (True, True), kind


def test_a_bounty_that_no_one_takes_is_reported_once_with_the_reason_and_a_sum_that_does_it():
    game = game_of((220, 12), changes=QUIET, units=[("warrior", 5, 9)])
    game.command(PostBounty(10, spot=(218.5, 4.5)))
    assert played(game, 99) == []
    [report] = played(game, 1)
    words = news_of(report, game.world.content, game.world.level.mission).words
    assert (
        words
        == f"No hero will explore there. It is too far away. {report.amount} gold would be enough."
    )
    game.command(RaiseBounty(report.entity, report.amount - 10))
    assert survey(game.world, crown(game.world)).flags[report.entity].takers


def test_many_unwanted_bounties_are_reported_one_a_tick():
    game = game_of((220, 12), changes=QUIET, units=[("warrior", 5, 9)])
    for x in (180.5, 200.5, 218.5):
        game.command(PostBounty(10, spot=(x, 4.5)))
    played(game, 99)
    assert [len(played(game, 1)) for _ in range(4)] == [1, 1, 1, 0]


def test_where_no_sum_would_do_the_entry_says_so():
    game = game_of(
        changes=[*QUIET, FAR_SIGHT], units=[("rogue", 5, 9)], buildings=[("goblin_fort", 30, 20)]
    )
    game.command(PostBounty(300, building(game.world, "goblin_fort").id))
    [report] = of_kind(played(game, 250), EventKind.BOUNTY_UNWANTED)
    assert news_of(report, game.world.content, game.world.level.mission).words.endswith(
        "too dangerous. No sum would do."
    )


def test_hints_answer_what_has_been_done_and_each_is_entered_once():
    hints = [
        {"text": "Build.", "lacks": ["house"]},
        {"text": "Hire.", "has": ["house"], "heroes_below": 1},
        {"text": "Post.", "found": "den", "heroes_from": 1},
        {"text": "Rest.", "gone": ["den"]},
    ]
    game = game_of(changes=NEST, hints=hints, buildings=[("nest", 14, 3, "den")])
    world, shown = game.world, []
    for step in (
        lambda: None,
        lambda: game.command(Build("house", (6, 12))),
        lambda: played(game, 80),
        lambda: spawn(world, "wizard", 4, 20),
        lambda: game.command(PostBounty(300, building(world, "den").id)),
        lambda: played(game, 120),
    ):
        step()
        shown.append(present_hint(world, crown(world)))
        played(game, 5)
    assert shown == [0, None, 1, 2, None, 3]
    assert [
        it.event.amount for it in game.chronicle.entries if it.event.kind is EventKind.HINT
    ] == [0, 1, 2, 3]


def test_an_expedition_against_a_boss_is_told_with_its_name():
    world = make_world()
    for kind in (EventKind.EXPEDITION_FORMED, EventKind.EXPEDITION_LEFT):
        told = [
            news_of(Event(kind, subject=it), world.content, world.level.mission).words
            for it in ("gnashtooth", "troll")
        ]
        assert "Chief Gnashtooth" in told[0]
        assert "the troll" in told[1]


def test_a_deadline_sounds_an_alarm_five_minutes_and_one_minute_before():
    goals = [{"kind": "hold_gold", "gold": 90000, "deadline_seconds": 302, "text": "Hoard"}]
    game = game_of(goals=goals)
    warned = [it for it in played(game, 1500) if it.kind is EventKind.DEADLINE_NEAR]
    assert [it.tick for it in game.chronicle.entries if it.event in warned] == [10, 1210]
    news = news_of(warned[0], game.world.content, game.world.level.mission)
    assert (news.words, news.alarm) == ("Time is running out: Hoard, by 5:02", True)
