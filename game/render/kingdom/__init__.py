"""A kingdom's units, buildings and effects on screen."""
