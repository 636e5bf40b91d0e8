"""A realm under `--watch`: it starts again whenever its files are saved."""

from dataclasses import replace

from game.content.geometry import Rect
from game.content.realm.level import RealmScenario
from game.modding.watcher import Watcher
from game.play.realm_game import RealmGame
from game.text import _
from game.text.kingdom.news import News
from game.ui.kit.layout import Frame, Pile, Place
from game.ui.kit.widgets import Widget
from game.views.realm.view import RealmView
from game.views.session.watching import Watching
from game.views.window import GameWindow

_ABOVE_THE_BAR = 8, 120


class RealmWorkshop(RealmView):
    saves_unasked = False  # trials would flood the player's list of games

    def __init__(self, window: GameWindow, realm_game: RealmGame, watcher: Watcher) -> None:
        super().__init__(window, realm_game)
        self._watching, self._is_charted = Watching(watcher), False
        self.ui.hints_are_off = True

    def build(self) -> Widget:
        tools = [("lift fog", _("Start with the whole map"), "F1", self._chart, self._is_charted)]
        card = Frame(Place(self._watching.card(tools), across=1, down=1), pad=_ABOVE_THE_BAR)
        return Pile([super().build(), None if self.ui.page else card])

    def on_update(self, delta_time: float) -> None:
        if self._watching.has_changed(self.picture.seconds):
            self.window.refresh()
            if isinstance(game := self._watching.watcher.load(), RealmGame):
                self._start_again(game, charted=self._is_charted)
            elif game:
                self.window.navigator.begin(game)
        super().on_update(delta_time)

    def _chart(self) -> None:
        self._start_again(self.game, charted=True)

    def _start_again(self, realm_game: RealmGame, *, charted: bool) -> None:
        realm = realm_game.realm
        if charted:
            level = replace(realm.level, charted=(Rect(0, 0, *realm.level.size),))
            scenario = RealmScenario(realm.content, level, realm_game.extras.mods)
            realm_game = RealmGame.start(scenario, realm.seed, realm.difficulty)
        view = RealmWorkshop(self.window, realm_game, self._watching.watcher)
        view._is_charted, view.ui.on_the_map = charted, self.ui.on_the_map
        view.camera.x, view.camera.y, view.camera.zoom = (
            self.camera.x,
            self.camera.y,
            self.camera.zoom,
        )
        view.notices.post(News(_("The level has started again."), "tick"))
        self.window.replace_all(view)
