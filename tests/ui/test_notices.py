"""Which news pops up, and in what order."""

from game.text.kingdom.news import News
from game.ui.notices import Notices, Urgency


def all_shown(notices):
    shown = []
    while notices.showing:
        assert len(notices.showing) <= 2
        shown += [it.words for it in notices.showing if it.words not in shown]
        notices.age(1, paused=False)
    return shown


def besieged():
    notices = Notices()
    for number in range(20):
        notices.report(News(f"alarm {number}", alarm=True), Urgency.ALARM)
    return notices


def test_a_bosss_death_shows_at_once_and_outlasts_answers_to_the_player():
    notices = besieged()
    notices.report(News("slain"), Urgency.BOSS)
    for number in range(3):
        notices.warn(f"refused {number}")
    assert [it.words for it in notices.showing] == ["slain", "refused 2"]


def test_alarms_crowd_each_other_out_but_no_loss():
    notices, losses = besieged(), [f"loss {number}" for number in range(12)]
    for words in losses:
        notices.report(News(words, alarm=True), Urgency.LOSS)
    notices.age(3, paused=False)
    notices.warn("refused")
    assert {*all_shown(notices)} == {*losses, "refused"}
