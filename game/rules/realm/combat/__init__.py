"""Battles and their casualties."""
