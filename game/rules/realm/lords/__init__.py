"""Lords: their journeys, meetings, items and AI."""
