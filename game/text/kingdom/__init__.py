"""A kingdom's data in words."""
