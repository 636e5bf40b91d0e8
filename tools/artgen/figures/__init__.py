"""Units: a jointed body, the poses it takes, and the people and beasts made from it."""
