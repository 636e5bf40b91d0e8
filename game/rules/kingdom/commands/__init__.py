"""Everything that the crown can do. Buttons, ghosts and rulers all go through `check`."""

from game.rules.kingdom.commands.command import Command, Refusal, Why, check, issue

__all__ = ["Command", "Refusal", "Why", "check", "issue"]
