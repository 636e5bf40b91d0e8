"""What the player has before them in a mission. Panels read it, and their buttons change it."""

from dataclasses import dataclass, field

from game.content.geometry import Point
from game.content.mods import Content
from game.errors import InputError
from game.play.game import Game
from game.play.pace import Pace
from game.rules.kingdom.commands import Command
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.queries.offers import fitting_bounty
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import Survey, survey
from game.rules.kingdom.state import Kingdom
from game.storage.settings import Settings
from game.text.news import News, news_of
from game.text.refusals import refusal_words
from game.ui.notices import Notices


@dataclass(frozen=True)
class Placing:
    kind: str


@dataclass(frozen=True)
class Paving:
    start: Point | None = None
    """Where the button went down, while it is held."""


@dataclass(frozen=True)
class Posting:
    pass


Tool = Placing | Paving | Posting


@dataclass
class Desk:
    game: Game
    settings: Settings
    pace: Pace = field(default_factory=Pace)
    notices: Notices = field(default_factory=Notices)
    selected: int = 0
    following: bool = False
    tool: Tool | None = None
    layers_shown: bool = False
    legend_shown: bool = True
    side_list: str = "goals"
    extra_steps: int = 0
    """How many steps above or below the usual price the next bounty is to be."""
    pointed_spot: Point = (0.0, 0.0)
    pointed_entity: int = 0
    """What the mouse last pointed at on the map."""
    destination: Point | None = None
    """Where the camera is gliding to."""
    doomed: int = 0
    """The building that a second click will demolish."""

    def __post_init__(self) -> None:
        self.survey: Survey = survey(self.kingdom)
        for lair in self.survey.buildings.values():
            if lair.mustering:  # in a game that has just been loaded
                self.tell(
                    Event(Happening.RAID_MUSTERING, lair.footprint.centre, lair.id, lair.kind)
                )

    @property
    def kingdom(self) -> Kingdom:
        return self.game.kingdom

    @property
    def content(self) -> Content:
        return self.kingdom.content

    def do(self, command: Command) -> bool:
        if refusal := self.game.command(command):
            self.notices.warn(refusal_words(refusal))
        self.survey = survey(self.kingdom)
        return refusal is None

    def tell(self, event: Event) -> None:
        if news := news_of(event, self.content, self.kingdom.level.mission):
            self.notices.post(news)

    def offer_for(self, entity: int, spot: Point) -> PostBounty | RaiseBounty:
        offer = fitting_bounty(self.kingdom, entity, spot)
        if isinstance(offer, RaiseBounty):
            return offer
        step = self.content.rules.bounties.step
        gold = max(offer.gold + self.extra_steps * step, min(step, offer.gold))
        return PostBounty(gold, offer.target, offer.spot)

    def post(self, offer: PostBounty | RaiseBounty) -> None:
        """Make an offer, and show the bounty that comes of it."""
        if self.do(offer):
            self.tool = None
            self.select(offer.bounty if isinstance(offer, RaiseBounty) else max(self.survey.flags))

    def take_tool(self, tool: Tool) -> None:
        """Or put it down, if it is in hand already."""
        self.tool, self.extra_steps = None if tool == self.tool else tool, 0

    def select(self, entity: int) -> None:
        self.selected, self.following, self.doomed, self.extra_steps = entity, False, 0, 0

    def show(self, entity: int) -> None:
        self.select(entity)
        self.tool = None
        self.destination = self.place_of(entity)

    def go_to(self, news: News) -> None:
        if self.place_of(news.entity):
            self.select(news.entity)
        self.following, self.destination = False, news.at

    def place_of(self, entity: int) -> Point | None:
        """None if it is gone, or lost from sight."""
        if building := self.survey.buildings.get(entity):
            return building.footprint.centre
        if thing := self.survey.flags.get(entity) or self.survey.chests.get(entity):
            return thing.at
        report = report_unit(self.kingdom, entity)
        return report.seen.at if report else None

    def keep_settings(self) -> None:
        try:
            self.settings.store()
        except InputError as error:
            self.notices.warn(str(error))
