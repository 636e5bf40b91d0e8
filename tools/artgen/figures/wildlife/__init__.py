"""The beasts: boar, burrower, harpy and spiders."""
