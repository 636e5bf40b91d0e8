"""OpenGL helpers that every drawing pass shares."""
