"""Buildings, the crew's works, research and residents."""
