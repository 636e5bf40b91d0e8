"""The things of the swamp: toad, wisp, hag and hydra."""
