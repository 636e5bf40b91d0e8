"""The title, menus and dialogs."""
