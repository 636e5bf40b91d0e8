"""Running games: their sessions, recordings, saves and crash recovery."""
