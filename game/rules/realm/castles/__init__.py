"""Where goods accrue and troops are raised. Every stronghold has a castle."""
