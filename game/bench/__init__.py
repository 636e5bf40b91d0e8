"""Measures speed on real games, each case beside a baseline."""
