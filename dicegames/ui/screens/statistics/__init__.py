"""The statistics screen, a tab to a file."""
