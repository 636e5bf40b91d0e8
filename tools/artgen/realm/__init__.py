"""The frozen realm: its landscape, sites and people, seen from the ground and from above."""
