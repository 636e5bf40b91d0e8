"""How a hero scores its options and chooses among them."""
