"""What has words to be told in must reach the chronicle, which is where notices come from."""

from game.play.chronicler import SORTS
from game.text.kingdom import news


def test_every_event_that_has_news_is_chronicled():
    assert {*news._ALARMS, *news._OTHER_NEWS} <= set(SORTS)
