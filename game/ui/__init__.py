"""A small widget kit, and one module a panel."""
