"""The interface's state in a realm: the selected lord, the open page, a planned ride."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from game.content.geometry import Point
from game.content.realm.catalogue import Role
from game.content.realm.level import Square
from game.play.realm_game import RealmGame
from game.rules.realm.entities import Lord, Stronghold
from game.rules.realm.events import MESSAGES, Report, Tiding
from game.rules.realm.gate import Command
from game.rules.realm.houses.model import House
from game.rules.realm.letters import URGENT, Letter
from game.rules.realm.lords.journeys import can_move
from game.rules.realm.queries.chart import Chart
from game.rules.realm.queries.rides import Ride
from game.rules.realm.state import Realm
from game.storage.settings import Settings
from game.text.kingdom.news import News
from game.text.realm.letters import letter_news
from game.text.realm.refusals import refusal_words
from game.text.realm.reports import news_of
from game.ui.notices import Notices
from game.ui.realm.office.papers import Office, Room, Tab
from game.ui.realm.outlook import Outlook


class Page(StrEnum):
    ACTIONS = auto()
    PLACE = auto()
    LORD = auto()
    ARMY = auto()
    BATTLES = auto()
    ROSTER = auto()
    REPORT = auto()
    JOURNAL = auto()
    MEETING = auto()


@dataclass
class RealmUiState:
    realm_game: RealmGame
    settings: Settings
    page: Page | None = None
    on_the_map: bool = False
    layers_shown: bool = False
    is_riding: bool = False
    roster_from: int = 0
    asking: tuple[str, int] | None = None
    """The open question about an item: “use” or “give”, and the item's id."""
    destination: Point | None = None
    """Where the map is gliding to."""
    notices: Notices = field(default_factory=Notices)
    deeds: list[Command | Report | Letter | None] = field(default_factory=list)
    """What has happened and not yet had its sound played. None stands for a refusal."""
    hints_are_off: bool = False
    office: Office = field(default_factory=Office)

    def __post_init__(self) -> None:
        self._letters_told: dict[News, int] = {}
        self._look_again()
        if len(self.realm_game.players) > 1:  # The realm has changed since this player's last turn.
            if self.realm_game.seat.day_begun < self.realm.day:
                self._turn_the_day()
            self._announce(
                [it for it in self.unread if it.number > self.realm_game.seat.letters_told]
            )

    @property
    def house(self) -> House:
        return self.realm.houses[self.realm_game.house]

    @property
    def castles(self) -> list[Stronghold]:
        return self.realm.castles_of(self.house.id)

    @property
    def lessons(self) -> list[str]:
        return self.realm_game.seat.lessons

    @property
    def unread(self) -> list[Letter]:
        letters = self.realm_game.knowledge.letters
        return [it for it in letters if it.number > self.realm_game.seat.letters_read]

    @property
    def realm(self) -> Realm:
        return self.realm_game.realm

    @property
    def chart(self) -> Chart:
        return self.outlook.chart

    @property
    def lord(self) -> Lord:
        return self.realm.lords[self.realm_game.seat.lord]

    @property
    def lords(self) -> list[Lord]:
        """The player's lords, with the principals and the head of the house first."""
        own = (it for it in self.realm.living() if it.commander == self.realm_game.house)
        return sorted(
            own, key=lambda it: ([*Role, None].index(it.role), it.id != self.house.founder)
        )

    @property
    def goals(self) -> dict[int, Square]:
        return self.realm_game.extras.goals

    @property
    def ride(self) -> Ride | None:
        goal = self.goals.get(self.lord.id)
        return self.outlook.rides.to(goal) if goal else None

    def can_go_on(self, lord: Lord) -> bool:
        return can_move(self.realm, lord) and not self.realm.is_night

    def learn(self, lesson: str) -> None:
        if lesson not in self.lessons:
            self.lessons.append(lesson)

    def enter(self, room: Room | None) -> None:
        """Open a room of the office or, with None, return to the land."""
        office, self.page, self.is_riding = self.office, None, False
        if room is Room.LETTERS:
            office.read_before = self.realm_game.seat.letters_read
            self.realm_game.seat.letters_read = self.realm_game.knowledge.last_letter
        office.room, office.confirming = room, ""
        self.learn(room or "land")

    def show_castle(self, stronghold: int, tab: str = Tab.BUILDINGS) -> None:
        self.office.castle, self.office.tab = stronghold, Tab(tab)
        self.enter(Room.CASTLE)

    def show_letter(self, number: int) -> None:
        self.office.letter = number
        if self.office.room is not Room.LETTERS or self.page:
            self.enter(Room.LETTERS)

    def take(self, lord: int) -> None:
        self.realm_game.seat.lord, self.is_riding = lord, False
        self.page = self.page if self.page in (Page.LORD, Page.ARMY, Page.PLACE) else None
        self.learn("lords")
        self._look_again()
        self.destination = self.lord.at.centre

    def take_next(self) -> None:
        """Select the next lord who can still move, if there is one."""
        lords = self.lords
        place = lords.index(self.lord) + 1 if self.lord in lords else 0
        if others := lords[place:] + lords[:place]:
            self.take(next(filter(self.can_go_on, others), others[0]).id)

    def turn_to(self, page: Page | None) -> None:
        self.page, self.is_riding = None if page is self.page else page, False
        self.asking = None

    def switch_view(self) -> None:
        self.on_the_map, self.page = not self.on_the_map, None
        self.destination = self.lord.at.centre
        self.learn("map")

    def go_to(self, news: News) -> None:
        """Select the lord that the news is about if he is there, or else show its place."""
        if news in self._letters_told:
            self.show_letter(self._letters_told[news])
            return
        lord, self.office.room = self.realm.lords.get(news.entity), None
        if lord and lord in self.lords and news.at in (None, lord.at.centre):
            self.take(lord.id)
        elif news.at:
            self.on_the_map, self.destination = True, news.at
        self.page = None

    def news_of(self, report: Report) -> News:
        return news_of(self.realm, self.realm_game.house, report)

    def do(self, command: Command) -> bool:
        reports, turn = self.realm_game.knowledge.reports, self.realm.turn
        before, last_letter = len(reports), self.realm_game.knowledge.last_letter
        if why := self.realm_game.command(command):
            self.notices.warn(refusal_words(why))
            self.deeds.append(None)
            return False
        self.deeds.append(command)
        if self.realm.turn == turn:
            self._tell(reports[before:])
        else:
            self._turn_the_day()
        self._announce([it for it in self.realm_game.knowledge.letters if it.number > last_letter])
        self.learn(type(command).__name__)
        self._look_again()
        return True

    def order(self, command: Command) -> None:
        """Issue a command that the player gave directly. It ends any ride and closes any page."""
        self.is_riding, self.page = False, None
        self.do(command)

    def _tell(self, reports: list[Report]) -> None:
        for report in reports:
            self.deeds.append(report)
            self.notices.post(news := self.news_of(report))
            self.is_riding &= not news.alarm and report.kind in (Tiding.ENCOUNTER, Tiding.REFRESHED)
            if report.kind in MESSAGES:
                self.page = Page.JOURNAL

    def _announce(self, letters: list[Letter]) -> None:
        """Post notices of letters, the most urgent last so that they stay in view."""
        self._letters_told = {}
        for letter in sorted(letters, key=lambda it: (it.topic in URGENT, bool(it.battle))):
            news = letter_news(self.realm, self.house.id, letter)
            news = replace(news, at=news.at or self.lord.at.centre)  # So that it can be clicked.
            self._letters_told[news] = letter.number
            if self.page is not Page.REPORT:
                self.notices.post(news)
        self.deeds += letters[-2:]

    def _turn_the_day(self) -> None:
        self.realm_game.seat.day_begun = self.realm.day
        self.notices, self.is_riding = Notices(), False
        has_fought = self.realm.is_night and self.realm_game.knowledge.battles
        self.page = Page.BATTLES if has_fought else None if self.realm.is_night else Page.REPORT

    def _look_again(self) -> None:
        seat, lords = self.realm_game.seat, self.lords
        if seat.lord not in (it.id for it in lords):
            seat.lord = lords[0].id if lords else self.realm.houses[self.realm_game.house].founder
            self.is_riding = False
        self.asking = None
        self.outlook = Outlook(self.realm, self.realm_game.house, self.lord)
