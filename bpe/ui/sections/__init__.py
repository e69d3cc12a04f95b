"""One folder for each page. Its `__init__` lists the page's sections."""
