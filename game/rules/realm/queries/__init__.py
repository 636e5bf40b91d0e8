"""What a house knows. Screens and rulers read these, and so never learn what is hidden."""
