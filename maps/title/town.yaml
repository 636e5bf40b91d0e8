# The town behind the main menu. The steward rules it, and it begins again when the time is up.
name: Goldmarch
gold: 2500
goals:
  - {kind: survive, seconds: 1440}
