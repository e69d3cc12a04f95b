"""The guided path. Its text is in data/learn/path.toml, for an instructor to edit."""

import streamlit as st

from bpe.hosting.config import config
from bpe.lessons.path import Stop, stops
from bpe.links import keys
from bpe.ui.components import controls, displays


def show() -> None:
    names = list(stops())
    left, right = st.columns([1, 2], gap="large")
    with left:
        titles = {name: f"{n}. {stop.title}" for n, (name, stop) in enumerate(stops().items(), 1)}
        name = controls.segments("Stops", keys.STOP, titles, hideLabel=True, isList=True)
    with right, st.container(key="reading"):
        with st.container():
            _stop(name, stops()[name])
        if following := names[names.index(name) + 1 :]:
            label = f"Next: {stops()[following[0]].title}"
            controls.button("next-stop", label, changes={keys.STOP.name: following[0]})


def _stop(name: str, stop: Stop) -> None:
    st.header(stop.title, anchor=False)
    st.markdown(stop.idea)
    if stop.predict:
        st.subheader("Predict", anchor=False)
        displays.quiz(f"predict-{name}", stop.questions())
    page, link_keys = stop.destination
    if stop.link and page in config().pages:
        st.subheader("See for yourself", anchor=False)
        st.markdown(stop.notice)
        label = f"Open {page.title()}, set up for this"
        controls.button("open-stop", label, lesson={"page": page, "values": link_keys})
