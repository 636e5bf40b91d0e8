"""Scripted events, and the steps that they take."""

from dataclasses import field
from functools import cached_property
from typing import Annotated

from pydantic import BeforeValidator, Field

from game import limits
from game.content.fields import (
    Count,
    OneOrMore,
    Percent,
    Positive,
    Text,
    Tiles,
    Whole,
    definition,
    given_keys,
)
from game.content.owners import AnyOwner, CrownNumber
from game.content.script.conditions import Condition
from game.content.script.dealings import Bestowal, GoldMove, Inroad, Muster, Works
from game.content.script.references import Names
from game.content.script.subjects import About
from game.content.stances import Relation

FlagValue = Annotated[Whole, BeforeValidator(lambda it: int(it) if isinstance(it, bool) else it)]
_Goals = OneOrMore[Annotated[str, Names.GOAL]]
_Objects = OneOrMore[Annotated[str, Names.OBJECT]]
_Layers = OneOrMore[Annotated[str, Names.LAYER]]
_Edicts = OneOrMore[Annotated[str, Names.EDICT]]
_Offers = OneOrMore[Annotated[str, Names.OFFER]]
_Relics = OneOrMore[Annotated[str, Names.RELIC]]
_Travellers = OneOrMore[Annotated[str, Names.TRAVELLER]]

FLOW = ("if", "chance_percent", "say", "wait_seconds", "then", "else")
"""The keys of a step that steer the event. Each of the others is an action."""
UNBOUNDED = ("spawn", "win", "move_gold", "proclaim", "bestow", "muster", "build", "raid")
"""The actions after which any goal may be possible, however hopeless it looked."""
CHANGES_PROSPECTS = (
    *UNBOUNDED,
    "give",
    "place",
    "offer",
    "meet_goal",
    "drop_goal",
    "show_layer",
    "hide_layer",
)
"""While one of these may still come, no goal fails for being hopeless."""


@definition
class Band:
    """Monsters that are announced, and then attack the town."""

    place: Annotated[str, Names.PLACE]
    """The name of the place where they appear."""
    units: dict[Annotated[str, Names.MONSTER_KIND], Positive]
    """How many of each kind, before the difficulty's `wave_percent`."""


@definition
class Spawn:
    """Nameless units or a chest that appear at once. Monsters stay near the spot."""

    at: Annotated[str, Names.SPOT]
    """The name of the place, region or object where they appear. For a building, its door."""
    units: dict[
        Annotated[str, Names.PLACEABLE_KIND], Annotated[Positive, Field(le=limits.BAND)]
    ] = field(default_factory=dict)
    """How many of each kind of monster or hero."""
    owner: CrownNumber | None = None
    """The crown that the heroes serve. If left out, it is the one whose event this is."""
    gold: Count = 0
    """The gold in a chest that appears with them."""
    relics: _Relics = ()
    """The relics in that chest. One that is in the game already stays where it is."""


@definition
class Grant:
    """Buildings and heroes that change their owner, with their residents and their gold."""

    objects: OneOrMore[Annotated[str, Names.THING]]
    """Their names on the map."""
    to: AnyOwner | None = None
    """A crown's number, or `neutral`. If left out, it is the crown whose event this is."""


@definition
class Trip:
    """A walk that travellers are sent on. They wait while there is no way, or an enemy is near."""

    who: _Travellers
    """The names of the travellers."""
    to: Annotated[str, Names.DESTINATION]
    """The name of the region, place or building where it ends."""
    via: Annotated[
        OneOrMore[Annotated[str, Names.DESTINATION]], Field(max_length=limits.STOPS)
    ] = ()
    """The names of others that they pass first, in order."""

    @property
    def stops(self) -> list[str]:
        return [*self.via, self.to]


@definition
class Answer:
    """One of the answers that the player can give to a line."""

    text: Text
    """The words on its button."""
    name: str = ""
    """The name by which an `answer` condition knows it."""
    note: Text = ""
    """Shown under it, to say what it will lead to."""
    costs: Count = 0
    """The gold that it takes from the treasury. It cannot be given with less."""
    if_: Condition | None = None
    """It is offered only while this holds."""
    default: bool = False
    """It is given when time runs out. If none says so, the first free one without `if` is."""
    then: OneOrMore["Step"] = ()
    """The steps that it leads to, before the rest of the event."""

    @property
    def is_always_open(self) -> bool:
        return not (self.costs or self.if_)


@definition
class Line:
    """Words that are shown with a portrait, and entered in the chronicle."""

    who: Annotated[str, Names.SPEAKER] = ""
    """The id of one of the `characters`, the name of a unit on the map, or `subject` for what the
    event is `about`. Without it, the words are narration."""
    text: Text
    """What is said. If the event is `about` something, `{name}` stands for that subject's name and
    `{kind}` for its kind, here and in its answers and hints."""
    voice: str = ""
    """A sound or a voice that is heard with this line, instead of the speaker's own."""
    answers: Annotated[tuple[Answer, ...], Field(max_length=limits.ANSWERS)] = ()
    """The choice that it puts. Without any, the player only reads on."""
    seconds: Count = 0
    """If given, the game goes on while the line is shown, and after this long takes the default
    answer. Otherwise the game stops until the player has answered."""

    @property
    def default(self) -> int:
        """The index of the answer that is given when time runs out."""
        ranks = [(not it.default, not it.is_always_open) for it in self.answers]
        return ranks.index(min(ranks)) if ranks else 0


@definition
class Step:
    """One step of an event. If it has several keys, they act in the order given here."""

    if_: Condition | None = None
    """The step is taken only if this holds. Otherwise its `else` is."""
    chance_percent: Percent = 100
    """The chance that the step is taken. Otherwise its `else` is."""

    set: dict[str, FlagValue] = field(default_factory=dict)
    """Gives each of these flags a number. `true` is 1, and `false` 0."""
    add: dict[str, Whole] = field(default_factory=dict)
    """Adds to each of these flags, or with a negative number takes away."""
    gold: Count = 0
    """Adds this to the treasury."""
    take_gold: Count = 0
    """Takes this from the treasury, or all that it holds if that is less."""
    move_gold: GoldMove | None = None
    """Moves gold between the treasury, tills, purses, hoards and chests."""
    repeal: _Edicts = ()
    """Ends these edicts."""
    proclaim: _Edicts = ()
    """Puts these edicts in force, each for its own time."""
    bestow: Bestowal | None = None
    """Gives the subject, or every hero, a status, levels, a trait, items, health or wounds."""
    muster: Muster | None = None
    """Brings heroes or guards to the crown's side."""
    build: Works | None = None
    """Gives the crown finished buildings."""
    raid: Inroad | None = None
    """Announces monsters, which come 30 s later from land that is out of sight."""
    delay_raid_seconds: Whole = 0
    """Puts off the raids of the subject, a lair, or those on it, a holding. A negative number
    hastens them, but a raid always has its warning."""
    watch_seconds: Count = 0
    """Keeps the land round the subject in sight for this long."""
    chart: Annotated[Tiles, Field(le=64)] = 0.0
    """Shows a circle of this radius in the nearest land that is still dark."""
    dismiss: bool = False
    """Takes the subject off the map, with its gold. That is no fall."""
    offer: _Offers = ()
    """Lets the crown have these buildings and spells."""
    withdraw: _Offers = ()
    """Stops offering these buildings and spells. What is already built stays."""
    remove_relic: _Relics = ()
    """Takes these relics out of the game, wherever they are, and tells the player so."""
    remove: _Objects = ()
    """Takes the objects of these names off the map. That is no fall, and goals forget them."""
    hide_layer: _Layers = ()
    """Takes the Tiled layers or groups of these names off the land, with their terrain."""
    show_layer: _Layers = ()
    """Lays the Tiled layers or groups of these names on the land, with their terrain. One that is
    hidden in Tiled is not there at the start."""
    place: _Objects = ()
    """Brings in the map's objects of these names, once. They are not there at the start."""
    spawn: Spawn | None = None
    """Makes nameless units or a chest appear."""
    give: Grant | None = None
    """Changes the owner of buildings and heroes."""
    stance: Relation | None = None
    """Makes war, peace or an alliance between two crowns."""
    halt: _Travellers = ()
    """Stops these travellers where they are, until they are sent again."""
    send: Trip | None = None
    """Sends travellers somewhere, instead of wherever they were going."""
    wave: Band | None = None
    """Announces a wave, with the `hint` if there is one. It comes 30 s later."""
    add_goal: _Goals = ()
    """Sets these goals, which are `later` or have been dropped."""
    reveal_goal: _Goals = ()
    """Shows these `hidden` goals."""
    meet_goal: _Goals = ()
    """Counts these open goals as met."""
    fail_goal: _Goals = ()
    """Fails these open goals."""
    drop_goal: _Goals = ()
    """Takes these goals away, so that they neither win nor lose."""
    reveal: Annotated[str, Names.SPOT] = ""
    """Keeps the land round the object of this name in sight for 30 s."""
    look: Annotated[str, Names.SPOT] = ""
    """Moves the camera to the object of this name. Add `reveal` if it may be in the dark."""
    music: str | None = None
    """Plays this from now on: a file or a folder in `music`, or a stock piece or playlist. `""`
    gives the choice back to the game."""
    sound: str = ""
    """Plays this once: a file in `sounds`, without the suffix, or a stock sound."""
    hint: Text = ""
    """Tells the player these words in a notice, and enters them in the chronicle."""
    win: Text | None = None
    """Ends the game in victory, with these words, or with `""` the mission's `victory_text`."""
    lose: Text | None = None
    """Ends the game in defeat, with these words."""

    say: Line | None = None
    """Shows a line of dialogue. The event goes on once it is answered."""
    wait_seconds: Count = 0
    """Waits this long before the next step."""
    then: OneOrMore["Step"] = ()
    """Further steps that depend on this one's `if` or `chance_percent`."""
    else_: OneOrMore["Step"] = ()
    """The steps that are taken in place of this one."""

    @cached_property
    def actions(self) -> list[str]:
        return [it for it in given_keys(self) if it not in FLOW]


@definition
class Scripted:
    """An event: what sets it off, and the steps that it then takes."""

    name: str = ""
    """The name by which conditions, and the `after` of waves, goals and hints, know it."""
    when: Condition
    """It is set off when this comes to hold, or when the count that this asks for rises."""
    about: About | None = None
    """Its subject, which is chosen at that moment. If none fits, it waits to be set off again."""
    if_: Condition | None = None
    """If this does not hold at that moment, it waits to be set off again."""
    chance_percent: Percent = 100
    """The chance that it happens, each time that it is set off."""
    delay_seconds: Count = 0
    """How long it waits before its first step."""
    repeat: bool = False
    """It can happen again, once it has run to its end."""
    every_seconds: Count = 0
    """It repeats at this interval, for as long as `when` holds."""
    times: Count = 0
    """It repeats, and happens at most this many times."""
    crowns: OneOrMore[CrownNumber] = (1,)
    """The crowns that it is for. Each sets it off, and takes its steps, separately."""
    then: OneOrMore[Step]
    """Its steps, in order."""

    @property
    def most_times(self) -> int:
        return self.times or (limits.NUMBER if self.repeat or self.every_seconds else 1)
