"""BPE Lab. Start it with `streamlit run app.py`, `make run` or `bpe-lab`."""

import streamlit as st

from bpe.errors import BPEError
from bpe.hosting.config import config
from bpe.hosting.paths import APP_DIR
from bpe.ui import corpus, link, modes, parts, progress, server, share, views


def main() -> None:
    st.set_page_config(page_icon=APP_DIR / "data" / "icon.svg", layout="wide")
    pages = [
        st.Page(APP_DIR / "pages" / f"{name}.py", title=name.title(), url_path=name)
        for name in config().pages
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · BPE Lab")
    st.logo(APP_DIR / "data" / "logo.svg", size="large")
    views.load()
    progress.reserve()
    with link.mirrored(page.title):
        modes.mark()
        try:
            corpus.expand_preset_link()
            page.run()
        except BPEError as error:
            parts.notice("refused", str(error), "problem")
        share.show_if_asked(page.title)


# With st.App, a deep link into a cold server still runs main().
app = st.App(main, lifespan=server.lifespan, routes=server.routes())
