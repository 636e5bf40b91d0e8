"""The rules that a crown's shrines change. Each key of a `Boon` is one module."""
