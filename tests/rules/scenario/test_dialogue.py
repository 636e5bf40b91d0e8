"""Lines, the choices that they put, and how both are saved and replayed."""

import pytest

from game.content.levels.files import Scenario
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.play.opening import open_playback
from game.rulers import RULERS
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.storage.codec import state_hash
from tests.stories import answer, said, story, told
from tests.worlds import crown, run, units, view

TOLL = """
    characters: {reeve: {name: Odda}}
    events:
      - when: {seconds: 1}
        then:
          - say: {who: reeve, text: Halt}
          - say:
              who: chief
              text: Pay up
              answers:
                - {name: paid, text: Here, costs: 200,
                   then: [{say: {text: He bows}}, {take_gold: 9}]}
                - {text: Never, then: {spawn: {at: road, units: {goblin: 2}}}}
                - {text: Take it all, costs: 900}
                - {text: My friend, if: {flag: thanked}}
          - gold: 1
      - {when: {answer: paid}, then: {set: {thanked: 1}}}
"""


def at_the_question(**more):
    world = story(TOLL, **more)
    run(world, 5)
    answer(world)
    return world


def test_a_dialogue_goes_on_as_it_is_answered_without_a_tick():
    world = at_the_question()
    assert (said(world), view(world).report_line().answers) == ("Pay up", (0, 1, 2))
    answer(world, 0)
    assert (said(world), crown(world).treasury.gold) == ("He bows", 300)
    answer(world)
    assert (said(world), crown(world).treasury.gold) == (None, 292)
    assert (world.story.flags, world.tick) == ({"thanked": 1}, 5)
    assert told(world, run(world))[:3] == ["Chief: “Pay up”", "You answered: “Here”", "He bows"]


@pytest.mark.parametrize(
    ("line", "place", "why"),
    [
        (1, 2, Why.NO_GOLD),
        (1, 3, Why.NOT_OFFERED),
        (1, 4, Why.NOT_OFFERED),
        (0, 0, Why.GONE),
        (99, 0, Why.GONE),
    ],
)
def test_an_answer_that_is_not_open_is_refused(line, place, why):
    assert view(at_the_question()).check(GiveAnswer(line, place)).why is why


def test_an_unanswered_line_takes_the_first_free_answer():
    world = at_the_question()
    run(world, world.rules.script.answer_ticks)
    assert (len(units(world, "goblin")), crown(world).treasury.gold) == (2, 501)


def test_a_line_that_stops_the_game_comes_before_one_that_does_not():
    world = story("""
        events:
          - when: {seconds: 0}
            then: {say: {text: A favour, seconds: 3,
                         answers: [{text: a}, {text: b, default: true, then: {gold: 5}}]}}
          - {when: {seconds: 1}, then: {say: {text: Hark}}}
    """)
    run(world, 5)
    assert said(world) == "Hark"
    answer(world)
    assert (said(world), view(world).report_line().ticks_left) == ("A favour", 11)
    run(world, 11)
    assert (said(world), crown(world).treasury.gold) == (None, 505)


def test_the_steward_tries_each_answer_that_it_can_pay_for_by_seed():
    paid = set()
    for seed in range(6):
        world = story(TOLL, seed=seed)
        run(world, 6, RULERS["steward"])
        assert said(world) is None
        paid.add((crown(world).ledger.totals["payments"], len(units(world, "goblin"))))
    assert paid == {(200, 0), (0, 2)}


def test_a_game_saved_in_the_middle_of_a_dialogue_resumes_exactly_and_replays(tmp_path):
    world = story(TOLL)
    game = Game.start(Scenario(world.content, world.level, Scenery()), 1, "normal")
    for _ in range(5):
        game.step()
    game.command(GiveAnswer(0))
    game.take_events()
    game.save(path := tmp_path / "halfway.goldmarch")
    loaded = Game.load(path)
    assert said(loaded.world) == "Pay up"
    for each in (game, loaded):
        assert each.command(GiveAnswer(1, 1)) is None
        for _ in range(20):
            each.step()
    assert (state_hash(loaded.world), loaded.chronicle) == (state_hash(game.world), game.chronicle)
    loaded.save(path)
    replay = open_playback(path)
    while not replay.is_over:
        replay.step()
    assert state_hash(replay.world) == state_hash(game.world)
