"""What the screens of any running game share: saving, and watching its files."""
