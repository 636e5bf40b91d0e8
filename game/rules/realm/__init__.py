"""The campaign: lords who ride by day, and battles that are fought by night."""
