"""The screens of a realm."""
