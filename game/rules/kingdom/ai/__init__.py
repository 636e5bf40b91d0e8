"""What each unit decides to do, and when it is asked."""
