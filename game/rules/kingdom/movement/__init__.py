"""Routes, steering and sight."""
