"""Synthesises every sound and all the music. Nothing is recorded or sampled."""
