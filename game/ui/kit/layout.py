"""The widgets that hold others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui.kit import theme
from game.ui.kit.canvas import Action, Area, Canvas, Spot, Tip
from game.ui.kit.theme import Skin
from game.ui.kit.widgets import Size, Widget

Children = Sequence[Widget | None]
"""None stands for a child that is not shown just now."""
_SCROLL_BAR = 9


@dataclass
class Row(Widget):
    children: Children
    gap: float = 6

    def measure(self, canvas: Canvas, width: float) -> Size:
        cells = self._cells(canvas, width)
        sizes = [(child.grow, *child.size(canvas, room)) for child, room in cells]
        # Children that grow get equal shares, so each needs as much as the widest.
        share = max((across for grows, across, _ in sizes if grows), default=0)
        total = sum((share if grows else across) + self.gap for grows, across, _ in sizes)
        return total - self.gap * bool(cells), max((down for *_, down in sizes), default=0)

    def paint(self, canvas: Canvas, area: Area) -> None:
        x = area.x
        for child, room in self._cells(canvas, area.width):
            child.paint(canvas, Area(x, area.y, room, area.height))
            x += room + self.gap

    def _cells(self, canvas: Canvas, width: float) -> list[tuple[Widget, float]]:
        children = [child for child in self.children if child]
        left, widths = width - self.gap * (len(children) - 1), []
        for child in children:
            widths.append(0.0 if child.grow else child.size(canvas, max(left, 0))[0])
            left -= widths[-1]
        share = max(left, 0) / max(sum(child.grow for child in children), 1)
        return [(it, share if it.grow else own) for it, own in zip(children, widths, strict=True)]


@dataclass
class Spread(Row):
    """A row whose children each get their own width, and an equal share of what is left."""

    def _cells(self, canvas: Canvas, width: float) -> list[tuple[Widget, float]]:
        own = [(child, child.size(canvas, width)[0]) for child in self.children if child]
        left = width - self.gap * (len(own) - 1) - sum(across for _, across in own)
        return [(child, across + left / len(own)) for child, across in own]


@dataclass
class Column(Widget):
    children: Children
    gap: float = 6
    lazy: bool = False
    """Whether to skip children that are scrolled out of view, and their hotkeys with them."""

    def measure(self, canvas: Canvas, width: float) -> Size:
        sizes = [child.size(canvas, width) for child in self.children if child]
        height = sum(each + self.gap for _, each in sizes) - self.gap * bool(sizes)
        return max((each for each, _ in sizes), default=0), height

    def paint(self, canvas: Canvas, area: Area) -> None:
        children = [child for child in self.children if child]
        heights = [0.0 if child.grow else child.size(canvas, area.width)[1] for child in children]
        spare = area.height - sum(heights) - self.gap * (len(children) - 1)
        growers = sum(child.grow for child in children)
        y = area.y
        for child, own in zip(children, heights, strict=True):
            height = max(spare, 0) / growers if child.grow else own
            if not self.lazy or (y < canvas.clip.bottom and y + height > canvas.clip.y):
                child.paint(canvas, Area(area.x, y, area.width, height))
            y += height + self.gap


@dataclass
class Flow(Widget):
    """A row that goes on in further lines when it is full."""

    children: Children
    gap: float = 6

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self._lines(canvas, width).size(canvas, width)

    def paint(self, canvas: Canvas, area: Area) -> None:
        self._lines(canvas, area.width).paint(canvas, area)

    def _lines(self, canvas: Canvas, width: float) -> Widget:
        lines: list[list[Widget]] = []
        left = -1.0
        for child in filter(None, self.children):
            needed = child.size(canvas, width)[0]
            if needed > left + 0.01:
                lines.append([])
                left = width
            lines[-1].append(child)
            left -= needed + self.gap
        return Column([Row(line, self.gap) for line in lines], gap=1)


@dataclass
class Frame(Widget):
    child: Widget
    skin: Skin | None = None
    pad: tuple[float, float] = (0, 0)
    width: float = 0
    height: float = 0
    """A width or height of 0 fits the child."""
    solid: bool = False
    """Whether the frame blocks the mouse from reaching whatever lies under it."""
    name: str = ""
    """The name of a solid frame's spot."""

    def measure(self, canvas: Canvas, width: float) -> Size:
        width = min(self.width or width, width)
        if self.width and self.height:
            return width, self.height
        across, down = self.child.size(canvas, width - 2 * self.pad[0])
        return width if self.width else across + 2 * self.pad[0], (
            self.height or down + 2 * self.pad[1]
        )

    def paint(self, canvas: Canvas, area: Area) -> None:
        if self.skin is theme.CARD:
            canvas.draw(area.shrunk(-9, -9)._replace(y=area.y - 6), theme.SHADOW)
        if self.skin:
            canvas.draw(area, self.skin)
        if self.solid:
            canvas.spots.append(Spot(area.within(canvas.clip), self.name))
        self.child.paint(canvas, area.shrunk(*self.pad))


@dataclass
class Place(Widget):
    """Gives a child only its preferred size, and aligns it within the spare room."""

    child: Widget
    across: float = 0.5
    down: float = 0.5

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.child.size(canvas, width)

    def paint(self, canvas: Canvas, area: Area) -> None:
        width, height = self.child.size(canvas, area.width)
        height = min(height, area.height)
        x = area.x + (area.width - width) * self.across
        y = area.y + (area.height - height) * self.down
        self.child.paint(canvas, Area(x, y, width, height))


@dataclass
class Pile(Widget):
    """Stacks its children, each on top of the one before."""

    children: Children

    def measure(self, canvas: Canvas, width: float) -> Size:
        sizes = [child.size(canvas, width) for child in self.children if child]
        return max(each for each, _ in sizes), max(each for _, each in sizes)

    def paint(self, canvas: Canvas, area: Area) -> None:
        for child in filter(None, self.children):
            child.paint(canvas, area)


@dataclass
class Unseen(Widget):
    """Takes no room and shows nothing, but its child's hotkeys work."""

    child: Widget

    def measure(self, canvas: Canvas, width: float) -> Size:
        return 0, 0

    def paint(self, canvas: Canvas, area: Area) -> None:
        with canvas.clipped(Area(0, 0, 0, 0)):
            self.child.paint(canvas, canvas.area)


@dataclass
class Scroll(Widget):
    name: str
    child: Widget
    gutter: bool = False
    """Whether to reserve room for the scroll bar always, so that columns stay under their titles.
    """

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.child.size(canvas, width)

    def paint(self, canvas: Canvas, area: Area) -> None:
        if self.child.size(canvas, area.width)[1] <= area.height + 0.5:
            self.child.paint(canvas, area._replace(width=area.width - _SCROLL_BAR * self.gutter))
            return
        width = area.width - _SCROLL_BAR
        height = self.child.size(canvas, width)[1]
        hidden = height - area.height
        offset = canvas.scrolled[self.name] = min(max(canvas.scrolled.get(self.name, 0), 0), hidden)
        canvas.scrollers[self.name] = area
        with canvas.clipped(area):
            self.child.paint(canvas, Area(area.x, area.y - offset, width, height))
        thumb = max(area.height**2 / height, 24)
        top = area.y + (area.height - thumb) * offset / hidden
        canvas.draw(Area(area.right - 4, area.y, 4, area.height), theme.flat(theme.DARK, 2))
        canvas.draw(Area(area.right - 4, top, 4, thumb), theme.flat(theme.RIM, 2))

        # A local, so that no closure ties the canvas into a reference cycle.
        scrolled = canvas.scrolled

        def drag(across: float, down: float) -> None:
            scrolled[self.name] = down * height - area.height / 2

        track = Area(area.right - _SCROLL_BAR + 2, area.y, _SCROLL_BAR + 4, area.height)
        canvas.spots.append(Spot(track, f"{self.name} bar", drag=drag))


@dataclass
class Touch(Widget):
    """Makes a child respond to the mouse and, if it has a key, the keyboard."""

    child: Widget
    name: str = ""
    action: Action | None = None
    tip: Tip | None = None
    key: str = ""
    drag: Callable[[float, float], object] | None = None
    entity: int = 0
    double: Action | None = None

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.child.size(canvas, width)

    def paint(self, canvas: Canvas, area: Area) -> None:
        answers = self.action, self.key, self.tip, self.drag, self.entity, self.double
        canvas.spots.append(Spot(area.within(canvas.clip), self.name, *answers))
        self.child.paint(canvas, area)
