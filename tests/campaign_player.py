"""Plays a campaign from the main menu, by the mouse, as `Player` does."""

from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.entities import Outcome
from tests.player import Player


class CampaignPlayer(Player):
    def __init__(self, window, campaign):
        """`campaign` is `MOD/FILE`, as in `river/river`, or `goldmarch` for the game's own."""
        super().__init__(window)
        self.campaign, self.tales = campaign, []
        """`tales` gathers the words of each introduction and ending that is told."""

    @property
    def game(self):
        return self.window.stack[0].game

    def open_from_the_menu(self):
        self.window.navigator.show_title()
        self.click("new")
        self.click(f"campaign {self.campaign}")
        self._hear_the_tale()

    def can_play(self, mission):
        self.click(f"mission {mission}")
        return bool(self.view.canvas.spot_named("play").action)

    def set_out(self, mission, *, veterans=(), difficulty="normal"):
        """From the map into a mission. `veterans` are names, or how many of the best to take."""
        assert self.can_play(mission), self.reads()
        self.click(f"difficulty {difficulty}")
        self.click("play")
        if self.screen == "PartyView":
            offered = [it.name for it in self.view.canvas.spots if it.name.startswith("veteran ")]
            is_a_count = isinstance(veterans, int)
            for name in offered[:veterans] if is_a_count else (f"veteran {it}" for it in veterans):
                self.click(name)
            self.click("onward")
        else:
            assert not veterans, f"no veterans are offered: {self.reads()}"
        self.click("begin")

    def play_out(self, answers=(), *, ruler="steward", minutes=60, each_tick=None):
        """Plays to the recap, and returns the outcome.

        The `ruler` plays, without drawing. A line that stops the game is answered on the screen:
        with its first usable answer whose `name` or English text is in `answers`, or its default.
        """
        game = self.game
        while not game.is_over and game.time < minutes * TICKS_PER_MINUTE:
            if (report := game.view.report_line()) and not report.line.seconds:
                self._answer(report.line, answers)
                continue
            game.ruler = ruler
            game.step()
            game.ruler = "idle"
            if each_tick:
                each_tick(game)
        assert game.is_over, f"it is not over after {minutes} minutes"
        self.wait_for(lambda: self.screen == "EndingView")
        return game.view.outcome

    def return_to_the_map(self):
        self.click("map")
        self._hear_the_tale()

    def win(self, mission, answers=(), *, veterans=(), difficulty="normal", **playing):
        """From the map, through a mission, and back to the map."""
        self.set_out(mission, veterans=veterans, difficulty=difficulty)
        assert self.play_out(answers, **playing) is Outcome.VICTORY, self.reads()
        self.return_to_the_map()

    def _answer(self, line, wanted):
        self.ui.look_again()
        self.window.refresh()
        self.wait(0.5)
        report, spot = self.game.view.report_line(), self.view.canvas.spot_named
        places = (at for at, it in enumerate(line.answers) if {it.name, it.text} & {*wanted})
        usable = (it for it in places if it in report.answers and spot(f"answer {it}").action)
        self.click(f"answer {next(usable, line.default)}" if line.answers else "read on")
        assert self.game.view.report_line() != report, self.reads()

    def _hear_the_tale(self):
        if self.screen == "TaleView":
            self.tales.append(self.reads())
            self.click("close")
        assert self.screen == "CampaignView", self.reads()
