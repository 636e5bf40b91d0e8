"""Buildings and lairs, put together from shared parts."""
