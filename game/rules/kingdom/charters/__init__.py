"""Charters: drawing them, taking one, and what each then costs and brings."""
