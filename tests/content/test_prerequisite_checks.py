"""Prerequisites that no crown could meet are refused, and all others are accepted."""

import pytest

from game.content.mods import load_content
from game.errors import InputError

LORE = "research: {lore: {variant_of: stout_boots}}\n"


@pytest.fixture
def load(tmp_path):
    def load_mod(buildings):
        (tmp_path / "data").mkdir()
        (tmp_path / "data/mine.yaml").write_text(f"{LORE}buildings: {{{buildings}}}")
        return load_content([tmp_path])

    return load_mod


@pytest.mark.parametrize(
    ("buildings", "message"),
    [
        ("market: {excludes: [castle]}", "`castle` shuts it out"),
        (
            "market: {requires: [smithy, tower]}, smithy: {excludes: [tower]}",
            "it needs both `smithy` and `tower`",
        ),
        ("market: {requires: [lore]}", "it needs `lore`"),
    ],
)
def test_what_could_never_be_had_is_refused(load, buildings, message):
    with pytest.raises(InputError, match=f"line 2: buildings.market: .*never be had: {message}"):
        load(buildings)


@pytest.mark.parametrize(
    "buildings",
    [
        "market: {requires: [lore]}, library: {research: [lore]}",
        "market: {requires: [forge, tower]}, smithy: {grants: [forge], excludes: [tower]},"
        " library: {grants: [forge]}",
        "market: {requires: [forge, smithy]}, smithy: {grants: [forge], excludes: [smithy]}",
    ],
)
def test_one_way_to_meet_them_is_enough(load, buildings):
    assert load(buildings).buildings["market"].requires
