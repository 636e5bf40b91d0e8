"""The kinds of goal, and the checks of whether a level's goals can be met."""
