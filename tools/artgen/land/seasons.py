"""How each theme changes a prop: its leaves take other colours, and snow may lie on it."""

from dataclasses import dataclass, replace

from PIL import Image

from tools.artgen.model import Model
from tools.artgen.render import Sprite, Style, render


@dataclass(frozen=True)
class Season:
    ramps: dict[str, tuple[str, ...]]  # What stands in for a ramp. Variants take turns.
    snowy: bool = False

    def changes(self, model: Model) -> bool:
        return self.snowy or any(material.ramp in self.ramps for _, material in model.parts)

    def render(self, model: Model, style: Style, variant: int) -> Sprite:
        swaps = {ramp: others[variant % len(others)] for ramp, others in self.ramps.items()}
        turned = Model()
        turned.parts = [
            (points, replace(material, ramp=swaps.get(material.ramp, material.ramp)))
            for points, material in model.parts
        ]
        sprite = render(turned, replace(style, coats=style.coats + ("snow",) * self.snowy))
        if not self.snowy:
            return sprite
        coats = dict(sprite.coats)
        image = Image.alpha_composite(sprite.image, coats.pop("snow"))
        return replace(sprite, image=image, coats=coats)


SEASONS = {
    "autumn_marsh": Season(
        {"leaf": ("amber", "russet", "sedge", "autumn", "amber", "sedge"), "grass": ("sedge",)}
    ),
    "snow": Season(
        {
            "leaf": ("rime",),
            "grass": ("hide",),
            "autumn": ("rime",),
            "pine": ("spruce",),
            "rock": ("fur",),
        },
        snowy=True,
    ),
}
