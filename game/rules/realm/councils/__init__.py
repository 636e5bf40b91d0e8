"""How computer houses and stewards choose. They yield the commands that a player has."""
