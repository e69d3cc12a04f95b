"""Where the lab's own files are, in a checkout and in an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# The wheel carries app.py, pages/, data/ and .streamlit/ inside the package.
APP_DIR = _PACKAGE / "_app" if (_PACKAGE / "_app").is_dir() else _PACKAGE.parent
DATA_DIR = APP_DIR / "data"
