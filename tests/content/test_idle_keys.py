"""A key that could do nothing where it stands is refused, with the reason."""

import pytest

from game.content.definitions.checks import content_problems
from tests.worlds import make_content


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("units: {warrior: {family: outlaws}}", "only a monster has a family"),
        ("units: {herald: {family: outlaws}}", "only a monster has a family"),
        ("units: {warrior: {stands_still: true}}", "only a monster or a follower"),
        ("units: {warrior: {habit: {recovers_percent: 5}}}", "only a monster recovers"),
        ("units: {goblin: {music: laurels}}", "only a boss has music"),
        ("units: {traveller: {weapon: {attack: 3}}}", "a traveller does not fight"),
        ("units: {goblin: {lookout_seconds: 5}}", "keeps a lookout"),
        ("units: {herald: {lookout_seconds: 5}}", "keeps a lookout"),
        ("buildings: {wolf_den: {lookout_seconds: 5}}", "keeps no lookout"),
        ("buildings: {wall: {lookout_seconds: 5}}", "keeps no lookout"),
        ("units: {egg_sac: {skills: {great_web: 1}}}", "add a `weapon`"),
        ("skills: {rain_of_bolts: {also: [{status: stun}]}}", "give each a `radius`"),
    ],
)
def test_it_is_refused(change, cause):
    [(_, words)] = content_problems(make_content(change))
    assert cause in words
