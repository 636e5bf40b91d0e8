"""A realm put into words."""
