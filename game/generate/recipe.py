"""A skirmish's parameters, and the short code that encodes them."""

import secrets
from dataclasses import asdict, dataclass
from zlib import crc32

from game.errors import InputError
from game.generate.tables import tables

SMALLEST, LARGEST = 64, 256
LARGEST_SEED = 2**63
_SIZES = LARGEST - SMALLEST + 1
_CHOICES = 8  # the room that a code keeps for each table
# Crockford's base 32, which has no two signs that look alike.
_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
# Cyrillic letters too, since a code may be copied by eye under that layout.
_LOOKALIKES = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")  # noqa: RUF001
_CHECKS = len(_SIGNS) ** 2
_GROUP = 5


@dataclass(frozen=True)
class Recipe:
    size: int
    terrain: str
    enemies: str
    goal: str
    seed: int

    @classmethod
    def usual(cls) -> "Recipe":
        return cls(**asdict(tables().usual), seed=fresh_seed())

    @classmethod
    def from_code(cls, code: str) -> "Recipe":
        """Parses a skirmish code, ignoring case, spaces and dashes."""
        mistyped = InputError(repr(code), "is not a skirmish code; look for a slip in it")
        signs = "".join(filter(str.isalnum, code.upper().translate(_LOOKALIKES)))
        if len(signs) < 2 * _GROUP or not set(signs) <= set(_SIGNS):
            raise mistyped
        number = 0
        for sign in signs:
            number = number * len(_SIGNS) + _SIGNS.index(sign)
        number, check = divmod(number, _CHECKS)
        rest, size = divmod(number, _SIZES)
        if rest // _CHOICES**3 > LARGEST_SEED or check != _check(number):
            raise mistyped
        chosen = {}
        for field, keys in reversed(choices().items()):
            rest, place = divmod(rest, _CHOICES)
            if place >= len(keys):
                raise InputError(repr(code), "is mistyped, or comes from a later version")
            chosen[field] = keys[place]
        return cls(size=SMALLEST + size, seed=rest, **chosen)

    @property
    def code(self) -> str:
        number = self.seed
        for field, keys in choices().items():
            number = number * _CHOICES + keys.index(getattr(self, field))
        number = number * _SIZES + self.size - SMALLEST
        number, signs = number * _CHECKS + _check(number), ""
        while number or len(signs) < 2 * _GROUP:
            number, place = divmod(number, len(_SIGNS))
            signs = _SIGNS[place] + signs
        return "-".join(signs[at : at + _GROUP] for at in range(0, len(signs), _GROUP))


def choices() -> dict[str, list[str]]:
    """What each of a recipe's named fields may be."""
    known = tables()
    return {"terrain": [*known.terrains], "enemies": [*known.enemies], "goal": [*known.goals]}


def fresh_seed() -> int:
    """A random seed, small enough for a code of ten characters."""
    return secrets.randbelow(10**7)


def _check(number: int) -> int:
    return crc32(str(number).encode()) % _CHECKS
