"""Loads the modules of a package that has one module for each member of an enum."""

from enum import StrEnum
from importlib import import_module
from keyword import iskeyword
from typing import TypeVar

Kind = TypeVar("Kind", bound=StrEnum)
Rule = TypeVar("Rule")


def module_name(kind: StrEnum) -> str:
    """The member's value, with a trailing underscore if that is a Python keyword."""
    return f"{kind}_" if iskeyword(kind) else str(kind)


def load_rules(package: str, kinds: type[Kind], rule_type: type[Rule]) -> dict[Kind, Rule]:
    """Import each member's module and return its `RULE`, in the order of the enum.

    The enum is the only list of kinds, and a member without a module fails on import.
    """
    rules = {}
    for kind in kinds:
        module = import_module(f"{package}.{module_name(kind)}")
        rule = getattr(module, "RULE", None)
        if not isinstance(rule, rule_type):
            raise TypeError(f"{module.__name__} must define RULE, a {rule_type.__name__}")
        rules[kind] = rule
    return rules
