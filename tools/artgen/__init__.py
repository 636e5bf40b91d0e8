"""Goldmarch's art generator: small 3D models, lit and inked into sprite sheets."""
