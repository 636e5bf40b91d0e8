"""The bonds between houses, and the states that their fellowships are."""
