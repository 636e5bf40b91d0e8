"""The campaign's YAML and maps, as checked, frozen definitions."""
