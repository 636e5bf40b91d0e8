"""Goldmarch. docs/architecture.md describes the packages."""
