"""What one run of a page knows: the link, the files, and results from the workers."""
