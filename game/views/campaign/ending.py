"""What the end of a mission means for its campaign, as part of the recap."""

from functools import partial
from pathlib import Path

from game.content.campaigns.files import CampaignFile
from game.errors import InputError
from game.modding.campaign_shelf import find_campaign
from game.play.campaign_progress import Tally, count_victory, go_on_from, story_of
from game.play.game import Game
from game.storage.journeys import Leg
from game.storage.progress import Progress
from game.text import _
from game.text.campaigns import mission_names
from game.text.crash import error_words
from game.text.figures import given_name
from game.ui.kit import theme
from game.ui.kit.controls import button
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.views.menus.dialogs import Message, Question, choice
from game.views.window import GameWindow


class Homecoming:
    def __init__(self, window: GameWindow, game: Game, leg: Leg) -> None:
        self._window, self._game, self._leg = window, game, leg
        mods = [it for it in map(Path, game.extras.scenery.mods) if it.is_dir()]
        # An installed copy is preferred to the one that the game began with, which may be older.
        self._shelved = find_campaign(leg.campaign, window.given_mods) or find_campaign(
            leg.campaign, mods
        )
        self._file = self._shelved.read_if_sound() if self._shelved else None
        self._tally: Tally | None = None

    @classmethod
    def of(cls, window: GameWindow, game: Game) -> "Homecoming | None":
        """None for a game that is no part of a campaign, or that a modder is watching."""
        leg = None if window.watcher else game.extras.leg
        return cls(window, game, leg) if leg else None

    @property
    def is_of_a_mod(self) -> bool:
        return not self._shelved or bool(self._shelved.mod)

    def count_victory(self, progress: Progress) -> None:
        self._tally = count_victory(progress, self._game, self._leg, self._file)

    def way_back(self, *, is_main: bool) -> Widget:
        return choice(
            "map", _("To the map"), self._go_back, "Enter" if is_main else "M", main=is_main
        )

    def card(self) -> Widget | None:
        file, offer = self._file, None
        if self._tally is Tally.STRAYS:
            lines = [_("The campaign has since taken another course, so only your marks count.")]
        elif self._tally is Tally.REPEATS and file and file.campaign.carries_anything:
            lines = [_("Your marks count. The story still follows your earlier victory here.")]
            offer = button("go on", _("Go on from here"), partial(self._ask, file), key="G")
        elif not (lines := self._veterans_lines()):
            return None
        words = Place(Column([*map(Text, lines)], gap=2), across=0, grow=True)
        return Frame(Row([words, offer and Place(offer)], gap=12), theme.RECESS, (10, 6))

    def _veterans_lines(self) -> list[str]:
        party = self._leg.party
        if self._tally is None:
            return [_("A defeat changes nothing in the campaign, and costs no veterans.")] * bool(
                party
            )
        alive = {it.key for it in self._game.view.survivors()}
        gone = ", ".join(given_name(it.past.name) for it in party if it.key not in alive)
        return [_("Veterans who will not come again: {names}.").format(names=gone)] * bool(gone)

    def _ask(self, file: CampaignFile) -> None:
        story = story_of(Progress.read()[0], file)
        later = [*story.standing.won][len(story.before(self._leg.mission).victories) + 1 :]
        words = _("The story will follow this victory, with its choices and its veterans.")
        if later:
            again = _("These are then to be won again: {missions}.")
            words += f" {again.format(missions=mission_names(story, later))}"
        title = _("Go on from here")
        self._window.push(Question(self._window, title, words, title, partial(self._go_on, file)))

    def _go_on(self, file: CampaignFile) -> None:
        change = partial(go_on_from, game=self._game, leg=self._leg, file=file)
        if complaint := Progress.change(change)[1]:
            self._window.push(Message(self._window, _("Go on from here"), error_words(complaint)))
        else:
            self._go_back()

    def _go_back(self) -> None:
        self._window.navigator.show_campaign(self._read)

    def _read(self) -> CampaignFile:
        if not self._shelved:
            raise InputError.worded(
                self._leg.campaign,
                "is not among your mods; put it back, and your progress is there",
            )
        return self._shelved.read()
