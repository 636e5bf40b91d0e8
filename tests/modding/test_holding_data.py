"""What a modder is told of holdings."""

from game.content.definitions.holding_checks import holding_problems
from game.content.mods import load_content
from game.content.texts import texts_of_level
from game.resources import ROOT
from tests.worlds import make_content


def test_a_holding_that_earns_needs_a_till():
    [(_, words)] = holding_problems(make_content("buildings: {mine: {till: false}}"))
    assert "add `till: true`" in words


def test_a_holdings_name_is_offered_for_translation():
    texts = texts_of_level(ROOT / "maps/three_banners.tmx", load_content())
    assert "Mere Mill" in {it.text for it in texts}
