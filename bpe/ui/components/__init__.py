"""What pages are made of. Each hands JSON to a view, which keeps a user's text as text."""
