"""The window, its stack of screens, and the navigator that leads from one to another."""
