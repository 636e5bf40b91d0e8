"""Why a command cannot be done."""

from game.rules.kingdom.commands import Refusal, Why
from game.text import _, mark
from game.text.figures import number

_WORDS = {
    Why.TOO_SOON: mark("It is too soon after the last one."),
    Why.GAME_OVER: mark("The mission is over."),
    Why.ONLY_WATCHING: mark("This is a replay, so no orders can be given."),
    Why.NO_WAVE: mark("No wave is expected."),
    Why.SHARED_WAVES: mark("A wave cannot be called while other crowns would have to face it too."),
    Why.WAVE_ON_ITS_WAY: mark("The wave is about to come already."),
    Why.NO_GOLD: mark("The treasury is {gold} gold short."),
    Why.GONE: mark("It is no longer there."),
    Why.NOT_OFFERED: mark("That is not to be had in this mission."),
    Why.OFF_MAP: mark("That is beyond the kingdom's edge."),
    Why.UNSEEN: mark("No one has seen this land yet."),
    Why.BAD_GROUND: mark("A building needs clear, dry ground."),
    Why.TOO_CLOSE: mark("It must stand clear of other buildings, with a lane between."),
    Why.MONSTER_THERE: mark("A monster is standing there."),
    Why.DOOR_BLOCKED: mark("The door, on the south side, would be blocked."),
    Why.BLOCKS_THE_WAY: mark("It would cut off the land behind it."),
    Why.UNREACHABLE: mark("The crew knows no way there."),
    Why.NOTHING_TO_PAVE: mark("There is nothing here to pave."),
    Why.UNFINISHED: mark("The crew has not finished here yet."),
    Why.TOP_LEVEL: mark("It is at its highest level."),
    Why.GUILD_FULL: mark("The guild is full. Build another to hire more."),
    Why.NEEDED: mark("The kingdom cannot do without it."),
    Why.HAS_BOUNTY: mark("It has a bounty on it already."),
    Why.IN_SIGHT: mark(
        "Bounties go on monsters, lairs, your buildings and caravans, or land that is out of sight."
    ),
    Why.CASTLE_TOO_LOW: mark("The castle must be upgraded first."),
    Why.TOO_NEAR_CASTLE: mark("Its door must lie outside the ring round the castle."),
    Why.TOO_LITTLE: mark("A bounty needs some gold in it."),
    Why.NOTHING_TO_WALL: mark("A wall needs open ground that has been seen, clear of doors."),
    Why.OUT_OF_RANGE: mark(
        "That is out of range. Spires, temples, wizards' guilds and heralds extend it."
    ),
    Why.NOT_READY: mark("The spell is not ready again yet."),
    Why.NO_ONE_THERE: mark("It would make no difference to anyone there."),
    Why.KNOWN_ALREADY: mark("That is known already."),
    Why.BUSY: mark("Research is under way already."),
    Why.LEVEL_TOO_LOW: mark("The building must be upgraded first."),
    Why.LAND_FULL: mark("The land is too crowded to hold anyone more."),
    Why.OUT_OF_SIGHT: mark("That place is out of sight."),
    Why.NEEDS: mark("This must come first: {names}."),
    Why.NEEDS_ONE_OF: mark("One of these must come first: {names}."),
    Why.EXCLUDED: mark("It is shut out by: {names}."),
    Why.NO_SUCH_GUILD: mark("There is no such guild."),
    Why.PROMISED: mark("One of that guild has taken it already."),
    Why.HAS_HERALD: mark("It has a herald already."),
    Why.NO_FIGHT: mark("A herald goes only with a bounty on an enemy, or to a rally flag."),
    Why.NO_CLAIM: mark("It cannot be claimed."),
    Why.ENEMY_NEAR: mark("It cannot be claimed while an enemy or a lair is near."),
    Why.NOTHING_DUE: mark("Nothing is owed."),
    Why.BELOW_THE_LEAST: mark("No one would heed a flag for so little."),
}


def refusal_words(refusal: Refusal) -> str:
    names = ", ".join(map(_, refusal.names))
    return _(_WORDS[refusal.why]).format(gold=number(refusal.gold_short), names=names)
