from dataclasses import dataclass

import pytest

from game.rules.kingdom.commands import Command, Refusal, Why, check, issue
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.entities.accounts import Flow
from tests.worlds import crown, make_world


@dataclass(frozen=True)
class _Purchase(Command):
    quoted: int
    charged: int
    refunded: int = 0

    def objection(self, world, crown):
        return None

    def price(self, world, crown):
        return self.quoted

    def apply(self, world, crown):
        spend(world, crown, self.charged, Flow.CONSTRUCTION)
        receive(world, crown, self.refunded, Flow.REFUNDS)


class _RiskyPurchase(_Purchase):
    may_fall_through = True


@pytest.mark.parametrize(
    "command", [_Purchase(5, 6), _Purchase(5, 0), _Purchase(0, 1), _RiskyPurchase(5, 4)]
)
def test_a_command_that_charges_other_than_its_quote_is_caught(command):
    world = make_world()
    with pytest.raises(AssertionError, match="quoted"):
        issue(world, crown(world), command)


@pytest.mark.parametrize("command", [_Purchase(5, 5, 3), _Purchase(0, 0, 3), _RiskyPurchase(5, 0)])
def test_a_refund_or_a_command_that_falls_through_is_no_false_quote(command):
    world = make_world()
    assert check(world, crown(world), command) == command.quoted
    assert issue(world, crown(world), command) is None


def test_a_command_that_is_too_dear_says_by_how_much_and_charges_nothing():
    world = make_world()
    gold = crown(world).treasury.gold
    assert issue(world, crown(world), _Purchase(gold + 7, 1)) == Refusal(Why.NO_GOLD, 7)
    assert crown(world).treasury.gold == gold
