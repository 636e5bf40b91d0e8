"""The panels of a realm. Each is a function from the `RealmUiState` to widgets."""
