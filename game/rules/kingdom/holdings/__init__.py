"""Holdings: what they yield, the raids that they draw, and how they are lost."""
