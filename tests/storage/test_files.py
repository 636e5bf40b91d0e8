import os

import pytest

from game.storage.files import write_atomically

OLD = ".mine.12.part", ".other.12.part", ".mine.part", "mine.12.part"


@pytest.mark.parametrize(("at_home", "removed"), [(True, 2), (False, 1)])
def test_a_write_removes_only_the_old_drafts_that_are_surely_the_games(
    goldmarch_home, tmp_path, at_home, removed
):
    folder = goldmarch_home if at_home else tmp_path
    for name in OLD:
        (folder / name).touch()
        os.utime(folder / name, (10**9, 10**9))
    (folder / ".mine.13.part").touch()
    write_atomically(folder / "mine", b"saved")
    assert {it.name for it in folder.iterdir()} == {"mine", ".mine.13.part", *OLD[removed:]}
