"""The realm's squares, regions, roads, mist and sight."""
