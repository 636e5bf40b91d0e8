"""Reading a Tiled map and its YAML into a checked level."""
