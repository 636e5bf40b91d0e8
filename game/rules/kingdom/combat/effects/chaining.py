"""A missile that leaps on from its victim to other foes."""

from dataclasses import replace

from game.content.translatable import mark
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.effects.rule import EffectRule, Fact, Form, Use
from game.rules.kingdom.entities import Origin, Projectile, Unit
from game.rules.kingdom.entities.abilities import UNTARGETED

_LEAP = 4.5  # tiles
_PLAIN_MISSILE = "holy_bolt"


def _leap_on(use: Use, first: Unit) -> None:
    """Each leap takes a tick, and goes to the nearest foe that has not been struck."""
    world, effect = use.world, use.effect
    attack = effect.attack + use.blow.attack * effect.attack_percent // 100
    damage = effect.damage or use.blow.damage
    blow = replace(
        use.blow, attack=attack, damage=damage, skill="", is_melee=False, origin=Origin.TRIGGER
    )
    weapon = stats.stats_of(world, use.user).weapon if use.user else None
    missile = (weapon.projectile if weapon else "") or _PLAIN_MISSILE
    struck, crown = [first], world.crowns.get(blow.owner)
    for leap in range(effect.chains if attack else 0):
        start = world.position(struck[-1])
        near = map(world.units.__getitem__, world.bodies.near(start, _LEAP, (first.owner,)))
        fresh = (it for it in near if it not in struck and world.hp(it))
        exposed = (it for it in fresh if not world.has_flag(it, UNTARGETED))
        foe = next((it for it in exposed if not crown or world.is_seen(crown, it)), None)
        if foe is None:
            return
        struck.append(foe)
        times = world.tick + leap, world.tick + leap + 1
        world.projectiles.append(
            Projectile(missile, blow, foe.id, start, world.position(foe), *times)
        )


RULE = EffectRule(
    keys=("chains",),
    on_unit=_leap_on,
    needs_a_unit=lambda _: True,
    colour=lambda *_: "#aae4ff",
    facts=lambda effect: (
        Fact(mark("Leaps to further foes"), effect.chains),
        Fact(mark("Longest leap"), _LEAP, Form.TILES),
    ),
)
