"""The screens of a campaign, between its missions."""
