"""The condition on rows, for files and frames."""
