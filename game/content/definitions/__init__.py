"""The definitions of units, buildings, abilities and rules, and their checks."""
