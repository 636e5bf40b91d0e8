"""The AI of computer houses and stewards. It yields the same commands that a player has."""
