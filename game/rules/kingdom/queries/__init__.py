"""What the crown knows. Panels, layers and rulers read these, and so never see through the fog."""
