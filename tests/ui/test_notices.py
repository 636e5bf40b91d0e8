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


def test_an_alarm_goes_with_its_cause_but_not_before_it_can_be_read():
    notices, causes = Notices(), {"wolves", "rats"}
    notices.report(News("wolves", alarm=True), Urgency.ALARM, lambda: "wolves" in causes)
    notices.report(News("rats", alarm=True), Urgency.ALARM, lambda: "rats" in causes)
    causes.remove("rats")
    notices.age(1, paused=False)
    assert [it.words for it in notices.showing] == ["wolves", "rats"]
    assert notices.age(1, paused=False)
    assert [it.words for it in notices.showing] == ["wolves"]
    causes.clear()
    notices.age(0.1, paused=True)
    assert not notices.showing


def test_an_alarm_whose_cause_went_while_it_waited_never_shows():
    notices = Notices()
    for words in ("first", "second"):
        notices.report(News(words, alarm=True), Urgency.LOSS)
    notices.report(News("over", alarm=True), Urgency.ALARM, lambda: False)
    notices.report(News("going on", alarm=True), Urgency.ALARM, lambda: True)
    assert all_shown(notices) == ["first", "second", "going on"]


def test_a_queue_does_not_hurry_the_news_of_a_boss():
    notices = besieged()
    notices.report(News("berserk", alarm=True), Urgency.BOSS)
    notices.age(6, paused=False)
    assert "berserk" in [it.words for it in notices.showing]


def test_a_standing_alarm_stays_until_other_news_needs_its_place():
    notices = Notices()
    notices.report(News("wave", alarm=True), Urgency.ALARM, lambda: True, stands=True)
    notices.age(60, paused=False)
    assert [it.words for it in notices.showing] == ["wave"]
    for words in ("first", "second"):
        notices.report(News(words, alarm=True), Urgency.ALARM)
    notices.age(3, paused=False)
    assert [it.words for it in notices.showing] == ["second"]
