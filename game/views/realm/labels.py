"""Text drawn over a realm's map: the regions' names, and a square's tooltip."""

from game.content.geometry import tile_of
from game.content.realm.level import Square
from game.render.camera import Camera
from game.rules.realm.queries.chart import UNSEEN, Standing
from game.rules.realm.queries.prospects import prospect
from game.text import _
from game.text.figures import number
from game.text.realm import names, prose
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas, Tip
from game.ui.kit.layout import Frame
from game.ui.kit.widgets import Text
from game.ui.realm.hud import view_area
from game.ui.realm.office.muster import door_words
from game.ui.realm.state import RealmUiState
from game.views.window import GameWindow

_MOST_LORDS = 4
_NEAR_ZOOM = 0.9  # closer than this, a name would hide what stands under it
_RIBBON = theme.flat((18, 19, 31, 170), 9)


def paint_regions(
    canvas: Canvas, window: GameWindow, ui: RealmUiState, camera: Camera, panels: list[Area]
) -> None:
    """Paints the regions' names on the map, except those that would overlap a panel."""
    within = view_area(window.area)
    for region in ui.realm.level.regions:
        is_unseen = ui.chart.places[Square(*tile_of(region.middle)).cell] == UNSEEN
        if is_unseen or camera.zoom < _NEAR_ZOOM * window.ui_scale:
            label = Frame(
                Text(_(region.name), theme.Type(15, italic=True), wrap=False), _RIBBON, (8, 0)
            )
            (x, y), (width, height) = (
                window.to_units(*camera.to_screen(*region.middle)),
                label.size(canvas, 300),
            )
            area = Area(x - width / 2, y - height / 2, width, height)
            if area.within(within).width and not any(min(area.within(it)[2:]) for it in panels):
                label.paint(canvas, area)


def square_tip(ui: RealmUiState, at: Square) -> Tip:
    realm, chart, lines = ui.realm, ui.chart, []
    there = [it for it in chart.lords.values() if it.seen.at == at]
    for it in there[:_MOST_LORDS]:
        lines.append(f"{names.lord_name(realm, it.id)}. {prose.sighting_line(realm, it)}")
        if it.standing is not Standing.OWN:
            lines[-1] += " " + _("Chance that {lord} persuades: {chance}.").format(
                lord=names.short_name(realm, ui.lord.id),
                chance=names.chance(prospect(realm, ui.lord, it).chance),
            )
    if any(it.standing is Standing.OWN and it.id != ui.lord.id for it in there):
        lines.append(_("A right click chooses your lord here."))
    elif held := chart.strongholds.get(at):
        lines.append(_("Right click: {action}").format(action=door_words(ui, held.seen)))
    lines += ["…"] * (len(there) > _MOST_LORDS)
    ride = ui.outlook.rides.to(at)
    figures = (
        ((_("Ride"), names.hours(ride.quarters)), (_("Energy"), number(ride.energy)))
        if ride
        else ()
    )
    return Tip(
        prose.square_title(realm, chart, at),
        "\n".join([*prose.square_lines(realm, chart, at), *lines]),
        figures,
    )
