"""Heroes' careers and loyalty, bounties and expeditions."""
