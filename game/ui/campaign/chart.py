"""A campaign's picture, with its missions as places that are joined by paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from game.content.campaigns.campaign import Campaign, Landmark, Pixel
from game.content.campaigns.files import CampaignFile
from game.content.campaigns.paths import points_along
from game.play.campaign_story import Access
from game.render.sprites.sheet_registry import frame_image, sheet_registry
from game.resources import ASSETS
from game.text import _
from game.tiled.images import opened_image
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area, Canvas, Print, Spot, Tip
from game.ui.kit.controls import icon
from game.ui.kit.layout import Column, Frame, Place
from game.ui.kit.widgets import Picture, Size, Text, Widget

PARCHMENT = ASSETS / "campaigns/parchment.jpg"
_LARGEST = 2560, 1600
_DOT_GAP = 11
_WIDEST_NAME = 150
_USUAL_WIDTH = 940
_FADED = 170, 170, 190, 215
_LOOKS = {
    Access.WON: ("crown", theme.GOLD),
    Access.OPEN: ("slay", theme.INK),
    Access.LOCKED: ("clock", theme.NOTE),
    Access.SHUT: ("cross", theme.FAINT),
}


@dataclass(frozen=True)
class Site:
    """A mission on the map."""

    mission: str
    name: str
    access: Access
    choose: Action
    tip: Tip | None = None
    enter: Action | None = None
    """What a double click does."""
    marks: Widget | None = None
    is_chosen: bool = False
    is_new: bool = False


class Scenery:
    """The pictures of one campaign's map. Raises InputError if its own cannot be read."""

    def __init__(self, file: CampaignFile) -> None:
        self.size, self.picture = _read(file.picture or PARCHMENT, file.path)
        small = ImageOps.fit(self.picture, (96, 60)).filter(ImageFilter.GaussianBlur(3))
        self.surround = Image.blend(small, Image.new("RGB", small.size, theme.DARK[:3]), 0.8)
        self.emblem = cache(_emblem)


@dataclass
class Chart(Widget):
    campaign: Campaign
    scenery: Scenery
    sites: Sequence[Site]
    marks: Sequence[Landmark]

    def measure(self, canvas: Canvas, width: float) -> Size:
        return 0, 0

    def paint(self, canvas: Canvas, area: Area) -> None:
        canvas.draw(area, Print("campaign surround", self.scenery.surround, theme.WHITE))
        (width, height), room = self.scenery.size, area.shrunk(10, 10)
        fit = min(room.width / width, room.height / height)
        sheet = room.shrunk((room.width - width * fit) / 2, (room.height - height * fit) / 2)
        canvas.draw(sheet.shrunk(-14, -14), theme.SHADOW)
        canvas.draw(sheet.shrunk(-3, -3), theme.Skin(theme.DARK, theme.DARK, theme.RIM, 2, 3))
        canvas.draw(sheet, Print("campaign", self.scenery.picture, theme.WHITE))
        _Painter(self, canvas, sheet, room).paint()


class _Painter:
    def __init__(self, chart: Chart, canvas: Canvas, sheet: Area, room: Area) -> None:
        self._chart, self._canvas, self._sheet, self._room = chart, canvas, sheet, room
        self._sites = {it.mission: it for it in chart.sites}
        crowding = max(len(chart.sites) / 6, 1) ** 0.3
        self._scale = min(max(sheet.width / _USUAL_WIDTH / crowding, 0.6), 1.4)

    def paint(self) -> None:
        sites = self._chart.sites
        for site in sites:
            self._paths_to(site)
        for number, mark in enumerate(self._chart.marks):
            self._mark(number, mark)
        for site in sorted(sites, key=lambda it: self._place_of(it.mission)[1]):
            self._site(site)
        taken = [self._seal_area(it) for it in sites]
        for site in sorted(sites, key=lambda it: (not it.is_chosen, it.access is not Access.OPEN)):
            self._name(site, taken)

    def _at(self, pixel: Pixel) -> tuple[float, float]:
        fit = self._sheet.width / self._chart.scenery.size[0]
        return self._sheet.x + pixel[0] * fit, self._sheet.y + pixel[1] * fit

    def _place_of(self, mission: str) -> tuple[float, float]:
        return self._at(self._chart.campaign.missions[mission].at)

    def _seal_area(self, site: Site) -> Area:
        return _square(self._place_of(site.mission), 15 + 16 * self._scale)

    def _paths_to(self, site: Site) -> None:
        campaign = self._chart.campaign
        bends = [*map(self._at, campaign.missions[site.mission].via)]
        for start in (
            self._sites[it] for it in campaign.paths_to(site.mission) if it in self._sites
        ):
            is_trodden = start.access is Access.WON and site.access in (Access.WON, Access.OPEN)
            is_shut = Access.SHUT in (start.access, site.access)
            colour = theme.GOLD if is_trodden else (*theme.INK[:3], 70 if is_shut else 220)
            rim = 58, 36, 26, 90 if is_shut else 255
            side = 8 if is_trodden else 6
            skin = theme.Skin(colour, colour, rim, 1.2, side / 2)
            way = self._place_of(start.mission), *bends, self._place_of(site.mission)
            for dot in points_along(way, _DOT_GAP):
                self._canvas.draw(_square(dot, side), skin)

    def _mark(self, number: int, mark: Landmark) -> None:
        area = _square(self._at(mark.at), 38 * self._scale)
        self._emblem(mark.art, area, is_faded=False)
        self._canvas.spots.append(Spot(area, f"mark {number}", tip=Tip(_(mark.text))))

    def _emblem(self, art: str, area: Area, *, is_faded: bool) -> None:
        image, tint = self._chart.scenery.emblem(art, is_faded), _FADED if is_faded else theme.WHITE
        Picture(("emblem", art, is_faded), image, *area[2:], tint).paint(self._canvas, area)

    def _site(self, site: Site) -> None:
        canvas, seal = self._canvas, self._seal_area(site)
        is_faded = site.access in (Access.LOCKED, Access.SHUT)
        if site.is_chosen or site.is_new:
            glow = theme.WHITE if site.is_chosen else theme.GOLD
            halo = seal.shrunk(-18, -18)
            canvas.draw(halo, theme.Skin(glow, glow, rim_width=0, radius=halo.width / 2, blur=9))
        if art := self._chart.campaign.missions[site.mission].art:
            side = 96 * self._scale
            area = _square((seal.centre[0], seal.centre[1] - side * 0.5), side)
            self._emblem(art, area, is_faded=is_faded)
            canvas.spots.append(_spot(site, area.shrunk(side / 8, side / 8), "art"))
        picture, colour = _LOOKS[site.access]
        fill = theme.BUTTON_MAIN if site.access is Access.OPEN else theme.CARD
        canvas.draw(seal, theme.Skin(fill.top, fill.bottom, colour, 2, seal.width / 2))
        icon(picture, seal.width * 0.6, _FADED if is_faded else theme.WHITE).paint(canvas, seal)
        canvas.spots.append(_spot(site, seal, "mission"))

    def _name(self, site: Site, taken: list[Area]) -> None:
        """It goes where it covers no other. If there is no such place, the tooltip has to serve."""
        style = theme.Type(max(15 * min(self._scale, 1), 12), _LOOKS[site.access][1], bold=True)
        words = Text(site.name, style, 0.5, wrap=False)
        skin = theme.BUTTON_LIT if site.is_chosen else theme.SLIP
        plaque = Frame(Column([words, site.marks and Place(site.marks)], gap=0), skin, (7, 2))
        width, height = plaque.size(self._canvas, _WIDEST_NAME * max(self._scale, 0.75) * 1.3)
        seal, room = self._seal_area(site), self._room
        x, y = seal.centre[0] - width / 2, seal.centre[1] - height / 2
        x = min(max(x, room.x), room.right - width)
        corners = (x, seal.bottom + 2), (seal.right + 2, y), (seal.x - width - 2, y)
        areas = [Area(*it, width, height) for it in (*corners, (x, seal.y - height - 2))]
        inside = [it for it in areas if room.holds(*it[:2]) and room.holds(it.right - 1, it.bottom)]
        free = [it for it in inside if not any(map(it.overlaps, taken))]
        for area in (free or inside * site.is_chosen)[:1]:
            plaque.paint(self._canvas, area)
            self._canvas.spots.append(_spot(site, area, "name"))
            taken.append(area)


def _spot(site: Site, area: Area, part: str) -> Spot:
    return Spot(area, f"{part} {site.mission}", site.choose, tip=site.tip, double=site.enter)


def _square(centre: Sequence[float], side: float) -> Area:
    return Area(centre[0] - side / 2, centre[1] - side / 2, side, side)


def _read(path: Path, named_in: Path) -> tuple[tuple[int, int], Image.Image]:
    """The picture's own size, and a copy that is no larger than a screen needs."""
    with opened_image(path, named_in) as image:
        size, picture = image.size, image.convert("RGBA")
    picture.thumbnail(_LARGEST, Image.Resampling.LANCZOS)
    ground = Image.new("RGBA", picture.size, theme.DARK)
    return size, Image.alpha_composite(ground, picture).convert("RGB")


def _emblem(art: str, is_faded: bool) -> Image.Image:
    image = sheet_registry().emblem(art) or frame_image("icons", "rally")
    return ImageEnhance.Color(image).enhance(0.15) if is_faded else image
