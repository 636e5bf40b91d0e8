"""The campaigns, the built-in levels with the marks earned in each, and the player's own levels."""

from functools import partial

from game.content.installed import installed_mods
from game.content.levels.files import REALM, Listing, built_in_levels, level_id, level_name
from game.modding.campaign_shelf import ShelvedCampaign, shelved_campaigns
from game.modding.shelf import (
    ShelvedLevel,
    levels_folder,
    manifest_or_name,
    mods_folder,
    shelved_levels,
)
from game.play.campaign_progress import story_of
from game.rules.realm.state import Verdict
from game.storage.progress import Progress, Record, record_key
from game.text import _, mark, mod_text
from game.text.crash import error_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, heading, icon
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.marks import MISSION_MARKS, crown
from game.views.menus.dialogs import choice, dialog, wide
from game.views.screen import Screen
from game.views.window import GameWindow

_KINDS = {REALM: mark("The realm"), "challenge": mark("Challenges")}
_VERDICTS: dict[str, str] = {
    Verdict.WORTHY: mark("A worthy victory"),
    Verdict.NOBLE: mark("A noble victory"),
    Verdict.OVERWHELMING: mark("An overwhelming victory"),
}
_CONQUEST: dict[str, str] = {Verdict.CONQUEST: mark("The war is won")}


class MissionsView(Screen):
    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._progress, self._complaint = Progress.read()
        # List wars before quests, since they teach what the quests assume.
        levels = sorted(
            self._progress.offers(built_in_levels()), key=lambda it: it.kind == REALM and not it.war
        )
        self._names = {it: level_name(it.path) for it in levels}
        self._campaigns = {
            it: story_of(self._progress, file) if (file := it.read_if_sound()) else None
            for it in shelved_campaigns(window.given_mods)
        }
        stories = [*filter(None, self._campaigns.values())]
        told = {path.resolve() for it in stories for path in it.file.maps.values()}
        self._shelved = [
            it for it in shelved_levels(window.given_mods) if it.path.resolve() not in told
        ]
        self._mods = installed_mods()
        untold = [
            it for it, story in self._campaigns.items() if story and not (it.mod or story.is_won)
        ]
        unwon = [it for it in levels if it.kind in _KINDS and it.id not in self._progress.levels]
        self._next = next(iter([*untold, *unwon]), None)

    def build(self) -> Widget:
        body: list[Widget] = []
        if self._complaint:
            body.append(Text(error_words(self._complaint), theme.BODY.tinted(theme.BAD)))
        body += [
            heading(_("Story")),
            *(self._campaign(*it) for it in enumerate(self._campaigns, 1)),
        ]
        for kind, name in _KINDS.items():
            body += [heading(_(name)), *(self._level(it) for it in self._names if it.kind == kind)]
        body += [heading(_("Your levels")), *map(self._own_level, self._shelved)]
        if any(it.fault for it in self._mods):
            words = _("Something in your mods cannot be used. See Mods.")
            body.append(Text(words, theme.BODY.tinted(theme.BAD)))
        where = _("Levels go in {levels}, and mods in {mods}.")
        body.append(Text(where.format(levels=levels_folder(), mods=mods_folder()), theme.SMALL))
        back = wide(choice("back", _("Back"), self.window.pop, "Esc"))
        return dialog(self, _("New game"), body, [wide(self._mods_button()), back], 480)

    def _campaign(self, number: int, shelved: ShelvedCampaign) -> Widget:
        """A broken one is listed by its file's name, and says what is wrong when it is opened."""
        story, is_next = self._campaigns[shelved], shelved is self._next
        title = mod_text(shelved.mod, story.campaign.name) if story else shelved.path.name
        source = mod_text(shelved.mod, manifest_or_name(shelved.mod).name) if shelved.mod else title
        mod = Text(source, theme.SMALL) if source != title else None
        tally = "{} / {}".format(*story.tally) if story else ""
        face = [
            Column([Text(title, theme.Type(17, bold=True)), mod], 0, grow=True),
            Text(tally, theme.SUM, wrap=False),
            crown(22, is_earned=story.is_won) if story else icon("warning", 22),
        ]
        return button(
            f"campaign {shelved.key}",
            Row(face, gap=8),
            partial(self.window.navigator.show_campaign, shelved.read),
            tip=Tip(title, figures=((_("Missions won"), tally),) * bool(story)),
            key="Enter" if is_next else str(number) * (number < 10),
            main=is_next,
            pad=(14, 7),
        )

    def _own_level(self, level: ShelvedLevel) -> Widget:
        title, mod = (mod_text(level.folder, it) for it in (level.name, level.mod))
        name = Text(title, theme.Type(17, bold=True))
        words = Column([name, Text(mod, theme.SMALL) if mod else None], 0, grow=True)
        record = self._progress.levels.get(record_key(level_id(level.path), level.name))
        earned = record.marks if record else []
        marks = next((it for it in (MISSION_MARKS, _VERDICTS, _CONQUEST) if it.keys() & earned), {})
        crowns, tip = _marks(title, marks, earned)
        brief = partial(self.window.navigator.open_briefing, str(level.path))
        face = Row([words, *crowns], gap=4)
        return button(f"level {level.path}", face, brief, tip=tip if marks else None, pad=(14, 7))

    def _mods_button(self) -> Widget:
        """It says how many mods are on, since they change the game's own levels too."""
        count = sum(it.id in self.window.settings.mods for it in self._mods if it.folder)
        count += len(self.window.given_mods)
        label = _("Mods ({count} on)").format(count=count) if count else _("Mods")
        return choice("mods", label, self.window.navigator.open_mods)

    def _level(self, level: Listing) -> Widget:
        won, name = self._progress.levels, _(self._names[level])
        earned = won.get(level.id, Record()).marks
        is_next = level == self._next
        marks = MISSION_MARKS if level.kind != REALM else _CONQUEST if level.war else _VERDICTS
        crowns, tip = _marks(name, marks, earned)
        face = Row([Text(name, theme.Type(17, bold=True), wrap=False, grow=True), *crowns], gap=4)
        brief = partial(self.window.navigator.open_briefing, level.id)
        return button(
            f"level {level.id}",
            face,
            brief,
            tip=tip,
            key="Enter" * is_next,
            main=is_next,
            pad=(14, 7),
        )


def _marks(name: str, marks: dict[str, str], earned: list[str]) -> tuple[list[Widget], Tip]:
    """A crown for each mark, lit if it is earned, and the tooltip that names them."""
    crowns = [crown(22, is_earned=it in earned) for it in marks]
    figures = tuple(
        (_(words), _("yes") if it in earned else _("not yet")) for it, words in marks.items()
    )
    return crowns, Tip(name, figures=figures)
