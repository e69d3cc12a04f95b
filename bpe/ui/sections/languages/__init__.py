"""The sections of the Languages page."""
