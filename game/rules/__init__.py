"""The simulation. It reads no clock and no file."""
