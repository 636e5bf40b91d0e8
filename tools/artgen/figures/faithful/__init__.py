"""The heroes of the six faiths, and their followers."""
