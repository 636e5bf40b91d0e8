"""Attacks, damage, abilities and deaths."""
