"""Troops that march by the clock without a lord, alone or in alliance."""
