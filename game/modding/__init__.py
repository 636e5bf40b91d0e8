"""What a modder works with: a new mod, Tiled's project, schemas, checks and playtest pictures."""
