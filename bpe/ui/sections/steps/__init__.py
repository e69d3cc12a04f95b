"""The sections of the Steps page."""
