"""BPE Lab. Start it with `streamlit run app.py`, `make run` or `bpe-lab`."""

import streamlit as st

from bpe.hosting.config import config
from bpe.hosting.paths import APP_DIR, DATA_DIR
from bpe.ui import server
from bpe.ui.components import toolbar
from bpe.ui.sections import PAGES, SECTION_KEYS
from bpe.ui.sections.learn import guided_path
from bpe.ui.state import browser


def main() -> None:
    scripts = {
        name: st.Page(APP_DIR / "pages" / f"{name}.py", title=name.title(), url_path=name)
        for name in config().pages
    }
    chosen = st.navigation(list(scripts.values()), position="top")
    name = next(name for name, script in scripts.items() if script is chosen)
    st.set_page_config(f"{chosen.title} · BPE Lab", DATA_DIR / "icon.svg", layout="wide")
    st.logo(DATA_DIR / "logo.svg", size="large")
    with browser.answering(name, SECTION_KEYS):
        toolbar.show(PAGES[name])
        guided_path.show_open_lesson()
        chosen.run()


# With st.App, a deep link into a cold server still runs main().
app = st.App(main, lifespan=server.lifespan, routes=server.routes(), middleware=server.middleware())
