"""Desktop integration: window placement, frame pacing, and each system's quirks."""
