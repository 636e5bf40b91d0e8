"""What a level brings: goals, script, lairs, waves, finds and random events."""
