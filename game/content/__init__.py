"""YAML and levels, turned into checked, frozen definitions."""
