"""Skills and spells."""

from tools.sound import foley
from tools.sound.blown import CHOIR, FIDDLE, GLASS, HORN
from tools.sound.dsp import Dice, Signal, faded, layer, shaped
from tools.sound.foley import bones, bubbles, flames, phrase, rubble, rumble, scatter, whoosh
from tools.sound.plucked import HARP
from tools.sound.recipe import Folder
from tools.sound.struck import bell, chime, drum, tap, thud, wood
from tools.sound.throat import Throat, utter

MAGIC = Folder()
_GHOST = Throat(80, 0.85, breath=0.75, quaver=0.5)


@MAGIC(room=1.2, wet=0.35)
def heal(dice: Dice) -> Signal:
    glow = phrase(dice, CHOIR, "A", 0.45)
    return layer((0, 1, phrase(dice, HARP, "D A d e a", 0.07, 0.5)), (0.05, 0.35, glow))


@MAGIC(takes=1, room=1.3, wet=0.35)
def holy(dice: Dice) -> Signal:
    voices = ((0, 0.5, phrase(dice, CHOIR, note, 0.55)) for note in "DAd")
    return layer((0, 0.9, phrase(dice, chime, "d", 1.3)), *voices)


@MAGIC(room=1.0, wet=0.3)
def shield(dice: Dice) -> Signal:
    bowl = layer((0, 1, chime(dice, 440, 1.2)), (0, 0.6, chime(dice, 663, 1.1)))
    return layer((0, 0.5, whoosh(dice, 0.3, 400, 1400)), (0.1, 1, faded(bowl, 0.08, 0)))


@MAGIC(takes=1, room=0.8, wet=0.25)
def haste(dice: Dice) -> Signal:
    run = phrase(dice, HARP, "A d e g a d'", 0.04, 0.15)
    return layer((0, 1, whoosh(dice, 0.55, 400, 1100, 2400)), (0.12, 0.7, run))


@MAGIC(takes=1, room=1.6, wet=0.5)
def far_sight(dice: Dice) -> Signal:
    stars = phrase(dice, chime, "d a e'", 0.22, 1.1)
    return layer((0, 0.6, whoosh(dice, 1.3, 300, 900, 1500)), (0.1, 1, stars))


@MAGIC()
def fire(dice: Dice) -> Signal:
    return layer((0, 1, thud(dice, 80)), (0, 1, flames(dice, 0.9)), (0, 0.6, rumble(dice, 0.8)))


@MAGIC(room=1.2, wet=0.25)
def blast(dice: Dice) -> Signal:
    return layer((0, 1, foley.blast(dice, 1.1)), (0.05, 0.35, flames(dice, 0.8)))


@MAGIC()
def volley(dice: Dice) -> Signal:
    flights = scatter(dice, 6, 0.25, lambda: whoosh(dice, 0.22, dice.uniform(1900, 2600), 1100))
    strikes = scatter(dice, 7, 0.3, lambda: wood(dice, dice.uniform(260, 480), 0.09))
    return layer((0, 0.6, flights), (0.2, 1, strikes))


@MAGIC(room=1.1, wet=0.3)
def fumes(dice: Dice) -> Signal:
    return layer((0, 0.8, whoosh(dice, 0.8, 2000, 1100, 500)), (0, 1, bubbles(dice, 12, 0.6, 210)))


@MAGIC(room=0.9, wet=0.3)
def frost(dice: Dice) -> Signal:
    shards = foley.shards(dice, 12, 0.5)
    return layer((0, 1, whoosh(dice, 0.7, 2200, 1200, 700)), (0.04, 0.7, shards))


@MAGIC(room=1.5, wet=0.4)
def lightning(dice: Dice) -> Signal:
    crack = scatter(dice, 9, 0.2, lambda: tap(dice, 0.14, 350, 4200))
    return layer((0, 1, crack), (0.02, 0.8, thud(dice, 70)), (0.05, 0.9, rumble(dice, 2.0, 420)))


@MAGIC()
def quake(dice: Dice) -> Signal:
    return layer((0, 1, drum(dice, 66, 0.7, 0.6)), (0.03, 0.6, rubble(dice, 0.55)))


@MAGIC(room=1.1, wet=0.35)
def blight(dice: Dice) -> Signal:
    sigh = utter(dice, _GHOST, "haou .8 5 0 -5")
    return layer((0, 1, sigh), (0.15, 0.35, bubbles(dice, 7, 0.6, 170)))


@MAGIC(room=1.1, wet=0.35)
def summon(dice: Dice) -> Signal:
    moan = shaped(utter(dice, _GHOST, "uoa .75 -3 0 4"), 0.3, 1, 1)
    return layer((0, 0.6, bell(dice, 147, 1.4)), (0, 0.8, moan), (0.4, 0.7, bones(dice, 9, 0.4)))


@MAGIC(room=0.9, wet=0.25)
def rally(dice: Dice) -> Signal:
    shouts = (Throat(pitch, growl=0.3, edge=3000) for pitch in (120, 143, 165))
    crowd = ((dice.uniform(0, 0.06), 0.7, utter(dice, it, "hua .6 2 6 3")) for it in shouts)
    return layer((0, 0.3, phrase(dice, HORN, "D", 0.5)), *crowd)


@MAGIC(takes=1)
def stun(dice: Dice) -> Signal:
    """A knock on the head, and the ringing after it."""
    ringing = foley.glide(dice, GLASS, 0.7, 1250, 1100, 1220, 1050, 1150, 980)
    return layer((0, 1, thud(dice, 120)), (0, 0.8, wood(dice, 420)), (0.05, 0.25, ringing))


@MAGIC(takes=1)
def snare(dice: Dice) -> Signal:
    """Cords fly out, and draw tight."""
    cords = scatter(dice, 4, 0.2, lambda: whoosh(dice, 0.16, 800, dice.uniform(1800, 2600)))
    return layer((0, 0.8, cords), (0.25, 1, foley.creak(dice, 0.5, 620)))


@MAGIC(takes=1, room=1.2, wet=0.35)
def fear(dice: Dice) -> Signal:
    strings = (
        (0, 0.4, foley.glide(dice, FIDDLE, 0.8, it, 1.1 * it, 1.4 * it)) for it in (622, 659, 880)
    )
    return layer(*strings, (0, 1, foley.heartbeat(dice, 2, 0.42)))


@MAGIC(takes=1, room=1.3, wet=0.4)
def charm(dice: Dice) -> Signal:
    sway = foley.glide(dice, GLASS, 0.9, 660, 830, 700, 930)
    return layer((0, 1, phrase(dice, HARP, "c' ^a ^g ^f e d", 0.08, 0.4)), (0.1, 0.4, sway))


@MAGIC(takes=1)
def scorch(dice: Dice) -> Signal:
    return layer((0, 1, flames(dice, 0.55)), (0.15, 0.7, foley.sizzle(dice, 0.7)))


@MAGIC(takes=1, room=0.9, wet=0.3)
def freeze(dice: Dice) -> Signal:
    """Ice creeps, ever faster, and locks."""
    creeping = foley.ratchet(dice, 0.5, lambda: chime(dice, 1900, 0.03), 18, 45, 110)
    return layer((0, 0.6, shaped(creeping, 0.4, 1)), (0, 0.4, whoosh(dice, 0.55, 700, 2400)),
                 (0.48, 1, foley.crack(dice)), (0.48, 0.6, chime(dice, 1480, 0.6)))  # fmt: skip
