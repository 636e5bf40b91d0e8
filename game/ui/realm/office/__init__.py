"""The screens on which a house is run: its castles, marches, bonds, state and letters."""
