"""The interface's colours, text styles and skins."""

from dataclasses import dataclass

Colour = tuple[int, int, int, int]

CLEAR: Colour = (0, 0, 0, 0)
WHITE: Colour = (255, 255, 255, 255)
INK: Colour = (246, 234, 208, 255)
NOTE: Colour = (169, 166, 184, 255)
FAINT: Colour = (120, 118, 140, 255)
GOLD: Colour = (255, 216, 78, 255)
RIM: Colour = (185, 143, 69, 255)
LINE: Colour = (66, 68, 96, 255)
GOOD: Colour = (134, 214, 110, 255)
BAD: Colour = (255, 116, 98, 255)
BLUE: Colour = (98, 164, 236, 255)
LINK: Colour = (156, 200, 255, 255)
DARK: Colour = (18, 19, 31, 255)


@dataclass(frozen=True)
class Type:
    size: float
    colour: Colour = INK
    bold: bool = False
    italic: bool = False

    def tinted(self, colour: Colour) -> "Type":
        return Type(self.size, colour, self.bold, self.italic)


LOGO = Type(58, GOLD, bold=True)
BANNER = Type(34, GOLD, bold=True)
TITLE = Type(19, bold=True)
HEADING = Type(15, GOLD, bold=True)
STORY = Type(16)
BODY = Type(14)
STRONG = Type(14, bold=True)
SUM = Type(14, GOLD, bold=True)
SMALL = Type(13, NOTE)
ASIDE = Type(13, NOTE, italic=True)


@dataclass(frozen=True)
class Skin:
    top: Colour
    bottom: Colour
    rim: Colour = CLEAR
    rim_width: float = 1.0
    radius: float = 5.0
    blur: float = 0.0


def flat(colour: Colour, radius: float = 0.0) -> Skin:
    return Skin(colour, colour, rim_width=0, radius=radius)


BAR = Skin((40, 41, 64, 255), (30, 31, 49, 255), rim_width=0, radius=0)
CARD = Skin((39, 40, 62, 255), (27, 28, 44, 255), RIM, 1.5, 8)
SLIP = Skin((30, 31, 49, 238), (22, 23, 37, 238), LINE, 1, 6)
RECESS = Skin(DARK, DARK, LINE)
FOCUSED = Skin(DARK, DARK, GOLD)
PORTRAIT = Skin((84, 112, 156, 255), (54, 74, 110, 255), DARK, 1.5, 6)
ENEMY_PORTRAIT = Skin((128, 78, 74, 255), (78, 48, 54, 255), DARK, 1.5, 6)
BUTTON = Skin((66, 68, 100, 255), (46, 47, 72, 255), (92, 94, 128, 255))
BUTTON_LIT = Skin((92, 80, 72, 255), (58, 52, 62, 255), GOLD, 1.5)
BUTTON_MAIN = Skin((58, 108, 196, 255), (36, 70, 142, 255), (140, 178, 240, 255))
BUTTON_OFF = Skin((38, 39, 58, 255), (34, 35, 52, 255), (56, 57, 80, 255))
HOVER = Skin((255, 240, 200, 26), (255, 240, 200, 10), (255, 226, 140, 200))
SHADOW = Skin((4, 6, 16, 130), (4, 6, 16, 130), rim_width=0, radius=16, blur=10)
VEIL = flat((10, 11, 22, 150))
