"""The screens, on a stack of arcade Views."""
