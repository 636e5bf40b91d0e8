"""The Queen's ice. Each wears deep blue, violet or brown, so that it shows on snow."""
