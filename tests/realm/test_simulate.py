"""`goldmarch realm simulate`, the rulers, and the full campaign."""

import json
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.content.levels.files import find_level
from game.content.realm.catalogue import Role
from game.content.realm.inspection import inspect_realm
from game.content.realm.level import Square
from game.content.realm.tuning import Aim
from game.play.realm_game import RealmGame
from game.rules.realm import clock
from game.rules.realm.books import Flow
from game.rules.realm.founding import found_realm
from game.rules.realm.lords.persuasion import would_yield
from game.rules.realm.state import Verdict
from game.storage.codec import state_hash
from tests.realm_worlds import (
    FIRST,
    PRINCE,
    QUEEN,
    SECOND,
    campaign_of,
    lively_realm,
    lord,
    make_realm,
    prince,
    put,
)
from tools.measure_realm import SOAK, Watcher, play, summary


@pytest.fixture(scope="module")
def wintermark():
    return inspect_realm(find_level("wintermark")).playable()


@pytest.fixture(scope="module")
def border_war():
    return inspect_realm(find_level("border_war")).playable()


@pytest.fixture
def simulate(monkeypatch, capsys, tmp_path):
    """In a folder that holds a small realm's first dawn, as `small`."""
    campaign_of(lively_realm()).save(tmp_path / "small")

    def run(line):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["goldmarch", "realm", "simulate", *line.split()])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code, *capsys.readouterr()

    return run


def test_json_is_one_value_with_the_day_the_outcome_the_hash_and_the_counts(simulate, wintermark):
    code, out, err = simulate("wintermark --days 1 --seed 3 --ruler idle --json")
    campaign = RealmGame.start(wintermark, 3, "normal")
    campaign.play_day("idle")
    report = json.loads(out)
    assert (code, err) == (0, "")
    assert (report["day"], report["outcome"], report["ending"]) == (2, "running", None)
    assert report["state_hash"] == state_hash(campaign.realm)
    assert report["counts"]["battles"] == campaign.realm.counts.battles


def test_a_game_in_two_sittings_is_the_same_game(simulate):
    whole = simulate("small --days 2 --json")
    assert "state_hash" in simulate("small --days 1 --save half")[1]
    assert simulate("half --days 1 --json") == whole


def test_without_a_number_of_days_it_plays_to_the_end(simulate, tmp_path):
    campaign_of(rescue_mission()).save(tmp_path / "short")
    report = json.loads(simulate("short --json")[1])
    assert (report["outcome"], report["ending"]) == ("victory", "worthy")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("wintermarc", "wintermark"),
        ("three_banners", "is no realm"),
        ("small --ruler stewart", "steward"),
        ("wintermark --difficulty cruel", "--difficulty"),
        ("small --days -1", "--days"),
        ("small --days 0 --save small/under", str(Path("small/under"))),
    ],
)
def test_a_mistake_is_told_in_words_and_prints_no_json(simulate, line, words):
    code, out, err = simulate(f"{line} --json")
    assert (code, out) == (2, "")
    assert words in err
    assert "Traceback" not in err


def test_an_error_of_the_games_own_leaves_a_save(simulate, monkeypatch, goldmarch_home):
    monkeypatch.setattr(clock, "DAWN", (lambda realm: 1 / 0,))
    code, out, err = simulate("small --ruler idle --json")
    assert (code, out, "ZeroDivisionError" in err) == (3, "", True)
    [save] = (goldmarch_home / "saves").iterdir()
    assert RealmGame.load(save).realm.day == 1


def rescue_mission(*more):
    lords = [lord(9, 0, role="heir", liege=QUEEN), lord(1, 0, role="seer", liege=PRINCE), *more]
    return make_realm("G..O##P... ....##....", tunnels="=..====", prince=prince(1, 0), lords=lords)


@pytest.mark.parametrize("is_held", [False, True])
def test_the_steward_fetches_the_heir_through_a_tunnel_and_forces_the_gate_if_it_must(is_held):
    campaign = campaign_of(rescue_mission(*[lord(0, 0)] * is_held))
    while not campaign.is_over and campaign.realm.day < 10:
        campaign.play_day("steward")
    assert campaign.realm.ending.verdict is Verdict.WORTHY


def test_the_full_campaign_is_as_large_as_it_should_be(wintermark):
    realm = found_realm(wintermark.content, wintermark.level, 1, "normal")
    assert (realm.level.size, len(realm.lords), len(realm.strongholds)) == ((64, 96), 128, 128)
    assert {it.role for it in realm.living() if it.commander} == {Role.PRINCE, Role.SEER, Role.SAGE}
    assert sum(bool(it.artefact) for it in realm.items.values()) == 4
    reckless = [it.recklessness for it in realm.living() if not it.role]
    assert 100 <= min(reckless) < max(reckless) <= 200
    assert min(it.recklessness for it in realm.roles.values()) > 200


def test_only_a_tunnel_leads_to_the_heir(wintermark):
    realm = found_realm(wintermark.content, wintermark.level, 1, "normal")
    plain, edge = set(), [realm.roles[Role.HEIR].at]
    while edge:
        plain.add(at := edge.pop())
        edge += [it for it in at.around() if realm.is_open(it) and it not in plain]
    assert len(plain) < 200
    assert any(realm.place_at(at).mouth and realm.is_open(at.across) for at in plain)


@pytest.mark.parametrize(
    ("where", "is_stuck"),
    [
        (lambda night: 5, True),
        (lambda night: 5 + 9 * (night % 2), True),
        (lambda night: 5 + night // 2, False),
    ],
)
def test_the_watcher_knows_standing_still_and_pacing_from_a_slow_journey(where, is_stuck):
    realm, watcher = make_realm((36, 1), lords=[lord(35, 0)]), Watcher()
    realm.lords[FIRST].aim = Aim.GO_HOME
    for night in range(60):
        realm.lords[FIRST].at = Square(where(night), 0)
        watcher.watch(realm)
    assert (FIRST in watcher.stuck) == is_stuck


def test_the_watcher_sees_a_circle_of_lieges():
    realm, watcher = make_realm(lords=[lord(3, 3), lord(4, 4, liege=FIRST)]), Watcher()
    put(realm, FIRST, 2, 2)
    realm.lords[FIRST].liege = SECOND
    watcher.watch(realm)
    assert "the lieges of lord 3 go round in a circle" in watcher.flaws


def test_no_chain_of_lords_can_talk_a_great_fortress_out_of_the_border_war(border_war):
    """Though each speaker is lent the crown."""
    realm = found_realm(border_war.content, border_war.level, 1, "normal")
    crown = next(it for it in realm.items.values() if it.artefact)
    won = [it for it in realm.living() if realm.side_of(it) != realm.queens_side]
    for speaker in won:
        crown.bearer = speaker.id
        won += [it for it in realm.living() if it not in won and would_yield(realm, speaker, it)]
    assert not {it.id for it in won} & {it.house for it in realm.great_fortresses()}


def test_in_the_border_war_computer_houses_build_study_trade_hold_and_attack_together(border_war):
    played = play(border_war, "idle", 1, "normal", 14)
    assert (
        min(played.figures[it] for it in ("upgrades", "researches", "holds", "joint attacks")) > 0
    )
    assert all(played.realm.flows[Flow.TRADE][it] for it in ("wood", "stone", "ore", "gold"))
    assert "the books balanced" in summary([played])
    assert not played.watcher.flaws


@pytest.mark.slow
def test_the_border_war_is_won_by_keeping_castles_and_more_often_on_easy_than_on_hard(border_war):
    def wins(ruler, difficulty="normal", seeds=20):
        games = (play(border_war, ruler, seed, difficulty, 31) for seed in range(1, seeds + 1))
        return sum(it.outcome == "won" for it in games)

    normal = wins("steward")
    assert wins("steward", "easy") >= normal > max(wins("steward", "hard"), 10)
    assert (wins("wanderer", seeds=6) <= 1, wins("idle", seeds=6)) == (True, 0)


@pytest.mark.slow
def test_in_the_full_campaign_a_ruler_who_leaves_his_castles_alone_does_worse(wintermark):
    kept, left = (
        [play(wintermark, ruler, seed, "normal", 24).figures for seed in (1, 2)]
        for ruler in ("steward", "wanderer")
    )
    for figure in ("own castles", "own battle points"):
        assert sum(it[figure] for it in kept) > sum(it[figure] for it in left)


@pytest.mark.slow
def test_the_steward_wins_a_fair_share_and_the_idle_ruler_loses(wintermark):
    outcomes = {
        ruler: [play(wintermark, ruler, seed, "normal", 45).outcome for seed in range(1, 7)]
        for ruler in ("steward", "idle")
    }
    assert outcomes["steward"].count("won") >= 2
    assert (outcomes["idle"].count("won"), outcomes["idle"].count("lost") >= 4) == (0, True)


@pytest.mark.slow
def test_300_days_pass_with_no_flaw_no_one_stuck_and_quick_nights(wintermark):
    played = play(wintermark, SOAK, 1, "normal", 300)
    assert played.realm.day == 301
    assert "0 stuck, 0 flaws" in summary([played])
    assert max(played.nights) < 1


@pytest.mark.slow
def test_saving_on_every_day_of_the_full_campaign_changes_nothing(wintermark, tmp_path):
    plain, saved = (RealmGame.start(wintermark, 2, "normal") for _ in range(2))
    while not plain.is_over and plain.realm.day < 40:
        plain.play_day("steward")
        saved.play_day("steward")
        saved.save(tmp_path / "it")
        saved = RealmGame.load(tmp_path / "it")
        assert state_hash(saved.realm) == state_hash(plain.realm)
