"""Campaigns: missions at places on a picture, and what each carries over to the next."""
