"""The heroes of the three outlander peoples."""
