"""Gold: where it is earned, where it lies, and who carries it."""
