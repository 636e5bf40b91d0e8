"""What passes between owners: their things, their stances and their debts."""
