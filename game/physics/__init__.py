"""Steering and collisions by pymunk, and routes over the tile grid."""
