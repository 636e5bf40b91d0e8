"""The panels of a realm. Each is a function from the `RealmDesk` to widgets."""
