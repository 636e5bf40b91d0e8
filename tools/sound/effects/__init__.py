"""The effects, a module to a folder. Their tunes keep near D, as the music does."""
