"""Pictures of levels, for briefings and saves."""
