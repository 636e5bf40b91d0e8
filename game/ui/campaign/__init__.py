"""The widgets of a campaign's map."""
