"""State to JSON, and in web/ the views that draw it. Neither knows its host."""
