"""What the tab of each office screen shows."""

from itertools import product

from game.rules.realm.houses.commands import RaiseStateBuilding
from game.rules.realm.houses.model import Asking
from game.rules.realm.houses.states import regions_of
from game.rules.realm.queries.marches import Whose
from game.text import _, mark
from game.ui.kit.canvas import Tip
from game.ui.realm.office.papers import Room
from game.ui.realm.state import RealmUiState

DOORS = {
    Room.CASTLE: ("castle", mark("Castle"), "F2"),
    Room.CASTLES: ("tower", mark("All castles"), ""),
    Room.MARCHES: ("host", mark("Marches"), "F3"),
    Room.HOUSES: ("hands", mark("Houses"), ""),
    Room.STATE: ("banner", mark("State"), ""),
    Room.LETTERS: ("letter", mark("Letters"), "F4"),
    Room.HONOURS: ("laurel", mark("Honours"), ""),
}


_TALLIES = {
    Room.CASTLE: mark("The number is of your castles that stand idle."),
    Room.MARCHES: mark("The number turns red when an attack is coming."),
    Room.STATE: mark("The number is of the buildings that the treasury can pay for."),
}


def door_tip(room: Room) -> Tip:
    return Tip(_(DOORS[room][1]), _(_TALLIES[room]) if room in _TALLIES else "")


def tally(ui: RealmUiState, room: Room) -> tuple[int, bool]:
    """How many things await attention on a screen, and whether any is a danger."""
    match room:
        case Room.CASTLE:
            castles = (it.castle for it in ui.castles)
            return sum(not (it.has_a_steward or it.works or it.queue) for it in castles), False
        case Room.MARCHES:
            marches = ui.outlook.marches
            return len(marches), any(it.whose is Whose.ENEMY for it in marches)
        case Room.HOUSES:
            offers = Asking.FRIENDSHIP, Asking.FELLOWSHIP
            pleas = ui.realm.pleas.values()
            return sum(it.to == ui.house.id and it.asking in offers for it in pleas), False
        case Room.STATE:
            sites = product(
                regions_of(ui.realm, ui.house.fellowship), ui.realm.content.state_buildings
            )
            return sum(not ui.realm_game.check(RaiseStateBuilding(*it)) for it in sites), False
        case Room.LETTERS:
            return len(ui.unread), False
    return 0, False
