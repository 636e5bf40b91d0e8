"""Computer players. They see what a player sees and act only by commands."""
