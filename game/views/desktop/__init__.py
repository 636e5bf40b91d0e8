"""The window as the desktop sees it: its place, its frames, and each system's ways."""
