"""Posting, raising, restricting and cancelling bounties, among them rally flags."""

from dataclasses import dataclass, replace

from game.content.definitions.units import BountyKind, Role
from game.content.geometry import Point, tile_of
from game.rules.kingdom.ai.decisions.bounty_evaluation import BountyEvaluation
from game.rules.kingdom.combat.targets import centre
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import own_building
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import transfer
from game.rules.kingdom.entities import Bounty, Chest, Fog, Target
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.heroes.bounties import bounty_on, call_off, is_invited
from game.rules.kingdom.heroes.careers import living_heroes
from game.rules.kingdom.movement.journeys import has_a_way_to_go
from game.rules.kingdom.movement.senses import unit_in_sight
from game.rules.kingdom.world import World


def known_enemy(world: World, crown: Crown, target: int) -> Target | None:
    """An enemy unit in the crown's sight, or the crown's copy of an enemy building."""
    found = unit_in_sight(world, crown, target) or crown.known_buildings.get(target)
    return found if found and found.owner in world.enemies_of(crown.id) else None


def own_ward(world: World, crown: Crown, target: int) -> Target | None:
    """The crown's own building, caravan or traveller with this id, if there is one."""
    walkers = (
        world.index.roster(crown.id, it).get(target) for it in (Role.CARAVAN, Role.TRAVELLER)
    )
    return next(filter(None, walkers), None) or own_building(world, crown, target)


def known_reliquary(crown: Crown, target: int) -> Chest | None:
    """The crown's copy of the chest with this id, if that holds a relic."""
    chest = crown.known_chests.get(target)
    return chest if chest and chest.relics else None


def can_be_marked(world: World, crown: Crown, target: int) -> bool:
    """Whether a bounty can have this target."""
    found = known_enemy(world, crown, target) or own_ward(world, crown, target)
    return bool(found or known_reliquary(crown, target))


def _objection_to_classes(world: World, classes: tuple[str, ...]) -> Why | None:
    heroes = world.content.units_with(Role.HERO)
    is_known = all(it in heroes and not heroes[it].variant_of for it in classes)
    return None if is_known else Why.NO_SUCH_GUILD


@dataclass(frozen=True)
class PostBounty(Command):
    """Post a bounty to kill, destroy, guard or fetch `target`, or else to explore `spot`."""

    gold: int
    target: int = 0
    spot: Point = (0.0, 0.0)
    classes: tuple[str, ...] = ()
    """The classes of hero whose guilds it is offered to. Empty for all."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.gold <= 0:
            return Why.TOO_LITTLE
        return _objection_to_classes(world, self.classes) or self._objection_to_place(world, crown)

    def _objection_to_place(self, world: World, crown: Crown) -> Why | None:
        if self.target:
            if not can_be_marked(world, crown, self.target):
                return Why.GONE
            return Why.HAS_BOUNTY if bounty_on(crown, self.target) else None
        if not world.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        return Why.IN_SIGHT if crown.in_sight(self.spot) else None

    def price(self, world: World, crown: Crown) -> int:
        return self.gold

    def draft(self, world: World, crown: Crown, bounty_id: int) -> Bounty:
        """The bounty that this would post, with nothing in it yet."""
        bounty = self._draft_for_all(world, crown, bounty_id)
        bounty.classes = tuple(sorted(set(self.classes)))
        return bounty

    def _draft_for_all(self, world: World, crown: Crown, bounty_id: int) -> Bounty:
        if enemy := known_enemy(world, crown, self.target):
            kind = BountyKind.SLAY if enemy.id in world.units else BountyKind.DESTROY
            at = centre(world, enemy)
            return Bounty(bounty_id, kind, enemy.id, at, world.tick, enemy.kind)
        if ward := own_ward(world, crown, self.target):
            at = centre(world, ward)
            bounty = Bounty(bounty_id, BountyKind.GUARD, ward.id, at, world.tick, ward.kind)
            bounty.is_an_escort = has_a_way_to_go(world, crown, ward)
            return bounty
        if chest := known_reliquary(crown, self.target):
            wanted = {relic for goal in world.level.mission.all_goals for relic in goal.relics}
            relic = max(chest.relics, key=wanted.__contains__)
            return Bounty(bounty_id, BountyKind.FETCH, chest.id, chest.at, world.tick, relic)
        spot = float(self.spot[0]), float(self.spot[1])
        return Bounty(bounty_id, BountyKind.EXPLORE, 0, spot, world.tick)

    def apply(self, world: World, crown: Crown) -> None:
        bounty = self.draft(world, crown, world.new_id())
        # Before anything changes, so that it matches the quote.
        evaluation = BountyEvaluation(world, crown, bounty)
        bounty.pot.owner = crown.id
        crown.bounties[bounty.id] = bounty
        crown.tally.bounties_posted += bounty.kind is not BountyKind.RALLY
        transfer(world, crown.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        evaluation.answer()


@dataclass(frozen=True)
class PostRally(PostBounty):
    """On holding the ground at `spot`. It has no target."""

    def _objection_to_place(self, world: World, crown: Crown) -> Why | None:
        if not world.level.bounds.holds(self.spot):
            return Why.OFF_MAP
        x, y = tile_of(self.spot)
        return Why.UNSEEN if crown.fog[y, x] == Fog.UNSEEN else None

    def _draft_for_all(self, world: World, crown: Crown, bounty_id: int) -> Bounty:
        spot = float(self.spot[0]), float(self.spot[1])
        return Bounty(bounty_id, BountyKind.RALLY, 0, spot, world.tick)


@dataclass(frozen=True)
class OfferBountyTo(Command):
    """Change whom a bounty is offered to. It cannot be taken back from one who has taken it."""

    bounty: int
    classes: tuple[str, ...] = ()

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (bounty := crown.bounties.get(self.bounty)):
            return Why.GONE
        changed = replace(bounty, classes=self.classes)
        is_kept = all(is_invited(world, changed, it) for it in living_heroes(world, bounty.pledged))
        return _objection_to_classes(world, self.classes) or (None if is_kept else Why.PROMISED)

    def apply(self, world: World, crown: Crown) -> None:
        bounty = crown.bounties[self.bounty]
        bounty.classes = tuple(sorted(set(self.classes)))
        BountyEvaluation(world, crown, bounty).answer()


@dataclass(frozen=True)
class RaiseBounty(Command):
    bounty: int
    gold: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        if self.bounty not in crown.bounties:
            return Why.GONE
        return Why.TOO_LITTLE if self.gold <= 0 else None

    def price(self, world: World, crown: Crown) -> int:
        return self.gold

    def apply(self, world: World, crown: Crown) -> None:
        bounty = crown.bounties[self.bounty]
        transfer(world, crown.treasury, bounty.pot, self.gold, Flow.BOUNTIES, bounty.subject)
        BountyEvaluation(world, crown, bounty).answer()


@dataclass(frozen=True)
class CancelBounty(Command):
    bounty: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if self.bounty in crown.bounties else Why.GONE

    def apply(self, world: World, crown: Crown) -> None:
        call_off(world, crown, crown.bounties[self.bounty])
