"""The ground, props, weather, light and fog."""
