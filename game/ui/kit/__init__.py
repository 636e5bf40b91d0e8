"""A small widget kit. A panel is a function that returns widgets; only the painter needs OpenGL."""
