"""Puts events, refusals and reasons into words, through gettext."""
