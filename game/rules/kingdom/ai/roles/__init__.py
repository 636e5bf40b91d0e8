"""The AI of each role of unit, one module each."""
