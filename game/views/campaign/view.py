"""A campaign's map, on which the next mission is chosen."""

from functools import partial

from game.audio.jukebox import MENU
from game.content.campaigns.files import CampaignFile
from game.content.mods import load_content
from game.content.needs import with_needs
from game.play.campaign_missions import Departure
from game.play.campaign_progress import journey_of, start_anew, story_of
from game.play.campaign_story import Access
from game.storage.progress import Progress, Record
from game.text import _
from game.text.campaigns import (
    access_words,
    lock_words,
    mission_name,
    mission_names,
    summary_words,
    tales_of,
)
from game.text.crash import error_words
from game.ui.campaign.chart import Chart, Scenery, Site
from game.ui.kingdom.mission_terms import portrait
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, fact, heading, rule
from game.ui.kit.keys import key_name
from game.ui.kit.layout import Column, Flow, Frame, Pile, Place, Row, Scroll
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Gap, Meter, Picture, Text, Widget
from game.ui.marks import MISSION_MARKS, crown
from game.views.menus.dialogs import Question, choice
from game.views.menus.difficulty import difficulty_buttons
from game.views.screen import Screen
from game.views.window import GameWindow

_PANEL_WIDTH = 310
_STEPS = {"Left": -1, "Up": -1, "Right": 1, "Down": 1, "Tab": 1}


class CampaignView(Screen):
    fills_the_window = True

    def __init__(self, window: GameWindow, file: CampaignFile) -> None:
        """Raises InputError if its picture or its mods cannot be used."""
        super().__init__(window)
        self._mods = with_needs([*window.mods, *filter(None, [file.mod])])
        self._file, self._content, self._scenery = file, load_content(self._mods), Scenery(file)
        window.use_mods(self._mods, self._content)
        self._progress, self._complaint = Progress.read()
        self._story = story_of(self._progress, file)
        told = journey_of(self._progress, file).told
        self._news = [it for it in self._story.milestones if it not in told]
        self._opened = [it for it in self._story.open_missions if it in self._news and told]
        self._chosen = (
            *self._opened,
            *self._story.open_missions,
            *[*self._story.standing.won][::-1],
        )[0]

    def tell_the_news(self) -> None:
        """Tells what is new since the map was last seen, and notes that it has been told."""
        if not self._news:
            return

        def note(progress: Progress) -> None:
            journey_of(progress, self._file).told = self._story.milestones

        self._complaint = Progress.change(note)[1] or self._complaint
        if tales_of(self._story, self._news):
            self.window.navigator.open_tale(self._story, self._news)

    @property
    def music(self) -> str:
        campaign = self._file.campaign
        pieces = (campaign.acts[it].music for it in reversed(self._story.acts))
        return next(filter(None, pieces), campaign.music or MENU)

    def build(self) -> Widget:
        story = self._story
        chart = Chart(story.campaign, self._scenery, [*map(self._site, story.access)], story.marks)
        panel = Frame(self._panel(), theme.BAR, (16, 14), width=_PANEL_WIDTH)
        edge = Gap(width=2, skin=theme.flat(theme.RIM))
        return Row([panel, edge, Pile([chart, self._tidings()], grow=True)], gap=0)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if step := _STEPS.get(key_name(symbol)):
            shown = [*self._story.access]
            self._chosen = shown[(shown.index(self._chosen) + step) % len(shown)]
            self.refresh()
            return True
        return super().on_key_press(symbol, modifiers)

    def _record(self, mission: str) -> Record:
        return self._progress.levels.get(self._file.record_key(mission), Record())

    def _site(self, mission: str) -> Site:
        story, earned = self._story, self._record(mission).marks
        name, access, lock = (
            mission_name(story, mission),
            story.access[mission],
            lock_words(story, mission),
        )
        crowns = Row([crown(13, is_earned=it in earned) for it in MISSION_MARKS], gap=2)
        return Site(
            mission,
            name,
            access,
            choose=partial(setattr, self, "_chosen", mission),
            tip=Tip(name, lock or access_words(access)),
            enter=None if lock else partial(self._set_out, mission),
            marks=crowns if access is Access.WON else None,
            is_chosen=mission == self._chosen,
            is_new=mission in self._opened,
        )

    def _tidings(self) -> Widget | None:
        if self._complaint:
            words, colour = error_words(self._complaint), theme.BAD
        elif self._opened:
            names = mission_names(self._story, self._opened)
            words, colour = _("Now open: {missions}").format(missions=names), theme.GOLD
        elif self._story.is_won:
            words, colour = _("The campaign is won"), theme.GOLD
        else:
            return None
        slip = Frame(Text(words, theme.Type(16, colour, True), 0.5), theme.CARD, (16, 6))
        return Frame(Place(slip, down=0), pad=(24, 18))

    def _panel(self) -> Widget:
        story, window = self._story, self.window
        won, count = story.tally
        has_words = story.marks or tales_of(story, story.milestones)
        read = partial(window.navigator.open_tale, story) if has_words else None
        anew = self._ask_to_start_anew if story.victories else None
        lesser = [
            button("story", _("The story"), read, key="S", grow=True),
            button("anew", _("Start anew"), anew, key="N", grow=True),
        ]
        lock = lock_words(story, self._chosen)
        label = _("Play again") if story.access[self._chosen] is Access.WON else _("Set out")
        play = None if lock else partial(self._set_out, self._chosen)
        lines = [
            Text(_(story.campaign.name), theme.Type(24, theme.GOLD, True), 0.5, wrap=False),
            fact(_("Missions won"), f"{won} / {count}"),
            Meter(won / count, theme.GOLD, 6),
            rule(),
            Scroll("mission", Column(self._about(self._chosen), gap=5), grow=True),
            Place(Flow(difficulty_buttons(window, self._content), gap=4)),
            choice("play", label, play, "Enter", main=True),
            Row(lesser, gap=6),
            button("back", _("Back"), self._leave, key="Esc"),
        ]
        return Column(lines, gap=7)

    def _about(self, mission: str) -> list[Widget | None]:
        story, record = self._story, self._record(mission)
        act = story.campaign.acts.get(story.campaign.missions[mission].act)
        access, lock = story.access[mission], lock_words(story, mission)
        marks = (
            Row([crown(18, is_earned=it in record.marks), Text(_(words), theme.SMALL, grow=True)])
            for it, words in MISSION_MARKS.items()
        )
        known = self._content.difficulties
        beaten = ", ".join(_(it.name) for name, it in known.items() if name in record.difficulties)
        waiting = len(story.before(mission).veterans) * bool(story.campaign.party_for(mission))
        again = _("Playing it again earns marks, and the story stands unless you say otherwise.")
        is_told = access is Access.WON and story.campaign.carries_anything
        title = [
            Text(_(act.name), theme.ASIDE) if act else None,
            Text(mission_name(story, mission), theme.TITLE),
            Text(access_words(access), theme.SMALL),
        ]
        units = self._content.units
        foes = [portrait(units[it]) for it in story.file.missions[mission].roster if it in units]
        return [
            Row([self._emblem(mission), Place(Column(title, gap=0), across=0, grow=True)], gap=10),
            Text(lock, theme.STRONG.tinted(theme.GOLD)) if lock else None,
            Text(summary_words(story, mission)),
            *(() if lock else (heading(_("Your marks")), *marks)),
            fact(_("Won on"), beaten) if beaten else None,
            fact(_("Veterans to choose from"), str(waiting)) if waiting and not lock else None,
            Text(again, theme.ASIDE) if is_told else None,
            *(
                (heading(_("Abroad in the land")), Wrapped(foes, gap=2))
                if foes and not lock
                else ()
            ),
        ]

    def _emblem(self, mission: str) -> Widget | None:
        if not (art := self._story.campaign.missions[mission].art):
            return None
        picture = Picture(("emblem", art, False), self._scenery.emblem(art, False), 72, 72)
        return Place(Frame(picture, theme.PORTRAIT, (4, 4)))

    def _set_out(self, mission: str) -> None:
        self._chosen = mission
        self.window.navigator.open_departure(partial(Departure, self._story, mission, self._mods))

    def _ask_to_start_anew(self) -> None:
        words = _(
            "Its victories, choices and veterans will be forgotten. Your marks and saves stay."
        )
        title = _("Start the campaign anew?")
        self.window.push(Question(self.window, title, words, _("Start anew"), self._start_anew))

    def _start_anew(self) -> None:
        self._complaint = Progress.change(partial(start_anew, file=self._file))[1]
        if not self._complaint:
            self.window.navigator.show_campaign(lambda: self._file)

    def _leave(self) -> None:
        self.window.navigator.show_title()
        self.window.navigator.open_missions()
