"""The sections of the Learn page. Their text is in data/, for an instructor to edit."""

import streamlit as st

from bpe.hosting.config import config
from bpe.hosting.paths import APP_DIR, DATA_DIR
from bpe.lessons.glossary import glossary
from bpe.lessons.path import Stop, stops
from bpe.lessons.quiz import questions_about, written_questions
from bpe.reading.text import read_text
from bpe.ui import keys, parts, widgets
from bpe.ui.workbench import Workbench, chosen_model


def path(bench: Workbench) -> None:
    # A stop's link replaces the whole state, so the session remembers the way back.
    key = keys.choice("stop", stops(), st.session_state.get("last-stop"))
    names = list(stops())
    left, right = st.columns([1, 2], gap="large")
    with left:
        titles = {name: f"{n}\\. {stop.title}" for n, (name, stop) in enumerate(stops().items(), 1)}
        name = st.session_state["last-stop"] = widgets.radio("Stops", key, titles)
    with right, st.container(key="reading"):
        _stop(name, stops()[name])
        if following := names[names.index(name) + 1 :]:
            label = f"Next: {stops()[following[0]].title}"
            st.button(
                label, on_click=key.set, args=(following[0],), icon=":material/arrow_forward:"
            )


def _stop(name: str, stop: Stop) -> None:
    st.header(stop.title, anchor=False)
    st.markdown(stop.idea)
    if stop.predict:
        st.subheader("Predict", anchor=False)
        parts.quiz(f"predict-{name}", stop.questions())
    page, link_keys = stop.destination
    if stop.link and page in config().pages:
        st.subheader("See for yourself", anchor=False)
        st.markdown(stop.notice)
        with st.container(key="go"):
            script = APP_DIR / "pages" / f"{page}.py"
            label = f"Open {page.title()}, set up for this"
            st.page_link(script, label=label, icon=":material/science:", query_params=link_keys)


def self_check(bench: Workbench) -> None:
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("On the ideas", anchor=False)
        parts.quiz("written", written_questions())
    with right:
        st.subheader("On your own tokenizer", anchor=False)
        parts.quiz("generated", questions_about(bench.study, bench.merges, chosen_model()))
        st.caption("Change the corpus or the merge count above for new questions.")


def terms(bench: Workbench) -> None:
    rows = [[entry.term, entry.meaning] for entry in glossary().values()]
    parts.table(
        "glossary", {"term": "text", "meaning": "text"}, sorted(rows, key=lambda r: r[0].lower())
    )


def checklist(bench: Workbench) -> None:
    _page("checklist.md")


def sources(bench: Workbench) -> None:
    _page("sources.md")


def _page(name: str) -> None:
    with st.container(key="reading"):
        st.markdown(read_text((DATA_DIR / "learn" / name).read_bytes()))
