"""A campaign's progress: what opens, what is carried over, and what a victory counts for."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from game.content.campaigns.inspection import inspect_campaign
from game.modding.campaign_shelf import find_campaign, shelved_campaigns
from game.play.campaign_missions import Departure, Hindrance
from game.play.campaign_progress import Tally, count_victory, go_on_from, start_anew, story_of
from game.play.campaign_story import Access
from game.play.game import Game
from game.play.playback import Playback
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.heroes.pasts import Past, enlist
from game.rules.kingdom.town.population import remove_unit
from game.storage.codec import state_hash
from game.storage.progress import Progress
from game.text.campaigns import lock_words
from game.text.kingdom.people import deed_words
from tests.campaigns import FILE, write_river
from tests.modding.small_mods import write_files, zip_folder

PAY, REFUSE = 0, 1
RELIC = {"data/relics.yaml": "relics: {horn: {name: The Horn}}"}
ALDA = Past(name="Alda", level=4, traits=["brave"], items={"weapon": 2}, relics=["horn"])


class River:
    def __init__(self, folder):
        self.folder, self.seed = folder, 0
        self.rewrite()

    def rewrite(self, *changes):
        write_files(write_river(self.folder, *changes), RELIC)
        self.file = inspect_campaign(self.folder / FILE, self.folder).playable()

    @property
    def story(self):
        return story_of(Progress.read()[0], self.file)

    def start(self, mission, veterans=(), difficulty="normal"):
        departure, self.seed = Departure(self.story, mission, []), self.seed + 1
        party = [it.veteran for it in departure.candidates if it.veteran.past.name in veterans]
        return Game.start(departure.scenario, self.seed, difficulty, leg=departure.leg(party))

    def count(self, game):
        tallies, leg = [], game.extras.leg
        Progress.change(lambda it: tallies.append(count_victory(it, game, leg, self.file)))
        return tallies[0]

    def win(self, mission, answer=PAY):
        return self.count(finished(self.start(mission), answer))

    def win_with_alda(self):
        game = self.start("toll")
        enlist(game.world, 1, "warrior", (3.5, 9.5), ALDA)
        self.count(finished(game))


def finished(game, answer=PAY):
    while not game.is_over:
        if line := game.view.report_line():
            game.command(GiveAnswer(line.id, answer))
        game.step()
    return game


def hero_named(game, name):
    return next(it for it in game.world.units.values() if it.hero and it.hero.name == name)


@pytest.fixture
def river(tmp_path):
    return River(tmp_path / "river")


def test_a_choice_opens_one_branch_shuts_the_other_and_is_felt_to_the_end(river):
    assert lock_words(river.story, "harbour") == "First win 1 of these: Troll Market, Troll War."
    assert river.win("toll", PAY) is Tally.COUNTS
    assert [*river.story.access.values()] == [Access.WON, Access.OPEN, Access.SHUT, Access.LOCKED]
    assert lock_words(river.story, "harbour") == "First win: Troll Market."
    assert [it.art for it in river.story.marks] == ["troll"]
    river.win("troll_market")
    assert not river.story.is_won
    game = finished(river.start("harbour"))
    assert game.view.report_gold().spendable == 1077
    river.count(game)
    assert river.story.is_won
    assert river.story.ending[-1] == "Grub has put his prices up."


def test_a_second_victory_earns_marks_and_changes_the_story_only_if_asked_to(river):
    river.win("toll", PAY)
    river.win("troll_market")
    again = river.start("toll", difficulty="hard")
    assert again.view.flags == {"paid_the_troll": 0}
    assert river.count(finished(again, REFUSE)) is Tally.REPEATS
    assert river.story.standing == (["toll", "troll_market"], {"paid_the_troll": 1})
    assert Progress.read()[0].levels["river/river/toll"].difficulties == ["normal", "hard"]
    later = river.start("harbour")
    Progress.change(partial(go_on_from, game=again, leg=again.extras.leg, file=river.file))
    assert river.story.open_missions == ["troll_war"]
    assert river.count(finished(later)) is Tally.STRAYS
    assert river.story.standing.won == ["toll"]


def test_starting_anew_keeps_the_marks_and_an_old_ending_is_not_counted_again(river):
    game = finished(river.start("toll"))
    assert river.count(game) is river.count(game) is Tally.COUNTS
    Progress.change(partial(start_anew, file=river.file))
    assert river.count(game) is Tally.STRAYS
    assert river.story.open_missions == ["toll"]
    assert "goal_met" in Progress.read()[0].levels["river/river/toll"].marks


def test_a_saved_game_of_a_branch_that_has_since_been_shut_does_not_count(river):
    river.rewrite(
        *("[{won: toll}, {flag: paid_the_troll}]", "{not: {won: troll_war}}"),
        *("[{won: toll}, {not: {flag: paid_the_troll}}]", "{not: {won: troll_market}}"),
    )
    assert river.file.campaign.paths_to("troll_war") == ()
    market = river.start("troll_market")
    river.win("troll_war")
    assert river.count(finished(market)) is Tally.STRAYS


def test_missions_that_are_played_side_by_side_both_add_to_a_counter(river):
    adding = "events: [{when: {seconds: 0}, then: {add: {paid_the_troll: 2}, win: ''}}]"
    river.win("toll")
    for name in ("troll_market", "harbour"):
        write_files(river.folder, {f"levels/{name}.yaml": f"name: A\ngold: 1\n{adding}"})
    (path := river.folder / FILE).write_text(path.read_text().replace("least: 1", "least: 0"))
    river.file = inspect_campaign(path, river.folder).playable()
    for game in [river.start("troll_market"), river.start("harbour")]:
        river.count(finished(game))
    assert river.story.standing.flags == {"paid_the_troll": 5}


def test_a_veteran_comes_with_its_past_for_a_price_and_a_save_replays_exactly(river, tmp_path):
    river.win_with_alda()
    assert [it.past.name for it in river.story.veterans] == ["Alda"]  # the recruit is too green
    game = river.start("troll_market", ["Alda"], "hard")
    alda, start = hero_named(game, "Alda").hero, state_hash(game.world)
    assert (alda.level, alda.traits, alda.relics) == (4, ("brave",), ["horn"])
    assert alda.items["weapon"] == 2
    assert deed_words(alda.story[-1], game.view.content) == "Came along as a veteran of Toll."
    gold = 1000 * game.view.content.difficulties["hard"].gold_percent // 100
    assert game.view.report_gold().spendable == gold - (100 + 4 * 50 + 100)
    assert books_balance(game.world)
    game.step()
    game.save(tmp_path / "save.goldmarch")
    loaded = Game.load(tmp_path / "save.goldmarch")
    assert state_hash(loaded.restarted().world) == start
    end = state_hash(finished(game).world)
    replay = Playback(finished(loaded), loaded.extras.recording.snapshots[0])
    assert state_hash(loaded.world) == state_hash(finished(replay).world) == end
    assert river.count(loaded) is Tally.COUNTS
    assert [it.served_in for it in river.story.veterans] == ["Troll Market"]


def test_a_veteran_who_stays_behind_waits_and_one_who_dies_is_gone(river):
    river.win_with_alda()
    river.win("troll_market")
    game = river.start("harbour", ["Alda"])
    remove_unit(game.world, hero_named(game, "Alda"))
    river.count(finished(game))
    assert river.story.veterans == []
    assert len(Departure(river.story, "harbour", []).candidates) == 1


def test_what_an_update_has_removed_is_left_behind_and_named(river):
    river.win_with_alda()
    (river.folder / "data/relics.yaml").unlink()
    [alda] = Departure(river.story, "troll_market", []).candidates
    assert (alda.left_behind, alda.veteran.price, alda.hindrance) == (["horn"], 300, None)
    assert hero_named(river.start("troll_market", ["Alda"]), "Alda").hero.relics == []
    progress = Progress.read()[0]
    journey = progress.campaigns["river/river"].model_dump_json().replace("warrior", "gone")
    progress.campaigns["river/river"] = progress.campaigns["river/river"].model_validate_json(
        journey
    )
    [alda] = Departure(story_of(progress, river.file), "troll_market", []).candidates
    assert alda.hindrance is Hindrance.CLASS_IS_GONE


def test_progress_outlives_packing_and_an_update_that_drops_a_mission(river, goldmarch_home):
    river.win("toll")
    river.win("troll_market")
    river.rewrite("  troll_market:", "  fair:\n    level: troll_market", "[troll_market,", "[fair,")
    zip_folder(goldmarch_home / "mods/Version 2.zip", river.folder)
    story = story_of(Progress.read()[0], find_campaign("river/river", []).read())
    assert (story.standing.won, story.open_missions) == (["toll"], ["fair"])


def test_the_victories_in_a_released_progress_file_count_until_a_fresh_start(goldmarch_home):
    record = {"marks": ["goal_met"], "difficulties": ["easy"]}
    levels = {"salt_road": record, "high_gate": record, "level/Mine": record}
    (goldmarch_home / "progress.json").write_text(json.dumps({"levels": levels}))
    file = shelved_campaigns()[0].read()
    assert story_of(Progress.read()[0], file).open_missions == ["alder_ford", "gnashtooths_hold"]
    assert Progress.change(partial(start_anew, file=file))[1] is None
    assert story_of(Progress.read()[0], file).standing.won == []
    assert json.loads((goldmarch_home / "progress.json").read_text())["levels"] == levels


def test_victories_that_are_stored_at_once_are_all_kept():
    def win(level):
        Progress.change(lambda it: it.note_victory(str(level), "easy", []))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(win, range(24)))
    assert len(Progress.read()[0].levels) == 24


def test_progress_that_cannot_be_read_is_not_written_over(river, goldmarch_home, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    river.win("toll")
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.read_bytes", refuse)
        assert "cannot be read" in str(Progress.change(lambda it: None)[1])
    assert river.story.standing.won == ["toll"]
