"""What a hero says on being selected."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.ai.pursuits.rule import Mood as Mood
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.people import UnitReport
from game.text import _, mark

_BADLY_HURT = 0.35  # of its health
_BETWEEN_BLOWS = 2 * TICKS_PER_SECOND


GREETINGS = {
    "warrior": mark("My sword is yours. Where is the fight?"),
    "ranger": mark("The trail is fresh, my liege."),
    "rogue": mark("And what is in it for me?"),
    "wizard": mark("Hm? I was thinking."),
    "cleric": mark("Peace be on your house."),
    "paladin": mark("For crown and honour!"),
    "necromancer": mark("The dead are listening."),
    "dwarf": mark("Anything need breaking?"),
    "reeve": mark("All's well. Move along, now."),
    "beastmaster": mark("Hush. The dog has something."),
    "monk": mark("The road is long, and I own nothing."),
    "witch": mark("You never saw me."),
    "stormcaller": mark("Do you hear that? Thunder!"),
    "reaper": mark("Not you. Not yet."),
    "elf": mark("Charming little town. Is there more of it?"),
    "gnome": mark("Down here! What shall we build?"),
    "giant": mark("Is it dinner yet?"),
}
"""Each class's greeting, keyed by its art, so that a mod's class that borrows the art has one."""
_READY = mark("At your service.")
_FLEEING = mark("Out of my way! I am going home!")
_MOODS = {
    Mood.HURT: mark("I am badly hurt…"),
    Mood.FIGHTING: mark("Not now! I am fighting!"),
    Mood.RESTING: mark("Let me rest a while."),
}


def reply_of(report: UnitReport, tick: int) -> tuple[Mood, str]:
    seen = report.seen
    rule = PURSUITS[seen.aim] if seen.aim else None
    strikes = tick - seen.acted_at <= _BETWEEN_BLOWS and not (rule and rule.uses_tools)
    if report.inside and (rule is None or rule.restful):
        mood = Mood.RESTING
    elif seen.fleeing:
        return Mood.HURT, _(_FLEEING)
    elif seen.hp < _BADLY_HURT * seen.max_hp:
        mood = Mood.HURT
    elif report.step is Step.FIGHTING or strikes:
        mood = Mood.FIGHTING
    else:
        greeting = Mood.READY, GREETINGS.get(seen.type.art, _READY)
        mood, words = rule.reply if rule and rule.reply else greeting
        return mood, _(words)
    return mood, _(_MOODS[mood])
