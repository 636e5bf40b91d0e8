"""Relations between houses, and the states that their fellowships form."""
