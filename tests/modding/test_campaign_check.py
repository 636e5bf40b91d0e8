"""What `check`, `pack` and `strings` make of a campaign."""

import shutil
from zipfile import ZipFile

import pytest

from game.content.mods import campaign_files
from game.modding.checkup import check_campaign
from game.resources import ASSETS
from tests.campaigns import FILE, write_river
from tests.modding.small_mods import report_of

EITHER = "{won: [troll_market, troll_war], at_least: 1}"
ACTS = "acts: {one: {name: One, unlock: {won: harbour}}}\nmissions:"


def test_the_games_own_campaign_is_sound(goldmarch):
    [path] = campaign_files(ASSETS)
    assert goldmarch(f"check {path}") == (0, "It can be played.\n", "")


def test_two_campaigns_of_one_name_are_one_problem(tmp_path):
    mod = write_river(tmp_path / "river")
    shutil.copy(mod / FILE, mod / "campaigns/River.yml")
    [problem] = [
        it for path in campaign_files(mod) for it in check_campaign(path, mod, ()).problems
    ]
    assert "has the same name" in problem.cause


@pytest.mark.parametrize(
    ("changes", "line", "words"),
    [
        (("art: troll_cave", "level: tol"), 9, "there is no level `tol`; did you mean `toll`?"),
        (("art: troll_cave", "level: wintermark"), 9, "is a realm"),
        (("troll: 0}", "troll: 0, rich: 0}"), 6, "flags.rich: no mission sets it; give an event"),
        (("{flag: paid_the_troll}]", "{flag: paid_troll}]"), 12, "did you mean `paid_the_troll`?"),
        (("{won: toll}", "{won: tol}"), 12, "`tol` is unknown here; did you mean `toll`?"),
        (("{won: toll}", "{won: toll, flag: paid_the_troll}"), 12, "it asks 2 things"),
        (("[1250, 520]", "[1650, 520]"), 17, "is off the picture; give x from 0 to 1600"),
        (("[1250, 520]", "[300, 700]"), 17, "`toll` is at the same place"),
        (("river.jpg", "rivers.jpg"), 5, "is missing; put a PNG or a JPEG"),
        (("art: troll_cave", "unlock: {won: harbour}"), 9, "wait for each other"),
        (("art: troll_cave", "unlock: {won: toll}"), 9, "waits for `toll` itself"),
        (("missions:", ACTS, "art: troll_cave", "act: one"), 8, "acts.one.unlock: it can never"),
        ((EITHER, "{won: [troll_market, troll_war]}"), 19, "harbour.unlock: it can never unlock"),
        (("troll}]", "troll, at_least: 2}]"), 12, "troll_market.unlock: it can never unlock"),
        (("marks:", "victory: {won: [troll_market, troll_war]}\nmarks:"), 20, "can never hold"),
    ],
)
def test_one_mistake_is_one_problem_with_a_line_and_a_fix(tmp_path, changes, line, words):
    mod = write_river(tmp_path / "river", *changes)
    [problem] = check_campaign(mod / FILE, mod, ()).problems
    assert (problem.line, bool(problem.fix)) == (line, True)
    assert words in str(problem)


def test_a_flag_that_is_asked_about_and_not_carried_and_unknown_art_are_warned_of(tmp_path):
    mod = write_river(tmp_path / "river")
    missions = "{toll: {at: [1, 1], art: castel}, harbour: {at: [9, 9]}}"
    (mod / FILE).write_text(f"name: River\nmissions: {missions}")
    flag, art = map(str, check_campaign(mod / FILE, mod, ()).warnings)
    assert "`paid_the_troll`, which `toll` sets and is not carried" in flag
    assert "did you mean `castle`?" in art


def test_the_manuals_example_is_checked_packed_and_offered_for_translation(goldmarch, tmp_path):
    mod = write_river(tmp_path / "river")
    status, report = report_of(goldmarch, f"check river/{FILE}")
    assert (status, report["problems"], report["warnings"]) == (0, [], [])
    goldmarch("strings river --language ru")
    assert "Grub has put his prices up." in (mod / "locale/ru.po").read_text()
    assert goldmarch("pack river --out river.zip")[0] == 0
    assert "river/campaigns/river.jpg" in ZipFile(tmp_path / "river.zip").namelist()


def test_an_id_for_art_and_empty_veterans_are_put_right(tmp_path):
    mod = write_river(tmp_path / "river")
    (mod / FILE).write_text("name: R\nveterans:\nmissions: {toll: {at: [1, 1], art: slimelet}}")
    veterans, art = check_campaign(mod / FILE, mod, ()).warnings
    assert "`{}`" in veterans.fix
    assert art.fix.endswith("which is `slime`")
