"""Slow work, away from the pages: in other processes, or loaded in the background."""
