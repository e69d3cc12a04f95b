"""Spelling, partial tokens, and texts that only look the same."""

import streamlit as st

from bpe.analysis import quirks
from bpe.errors import plural
from bpe.links import keys
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays
from bpe.ui.sections.quirks.suspect import suspect
from bpe.views import tokens
from bpe.views.results import Strip

SHOWN_TOKENS = 12


def spelling() -> None:
    st.markdown(
        "A model is given ids, not letters. To count or reverse letters, it must recall them."
    )
    word = controls.text_box("A word", keys.WORD, "strawberry").strip()[:200]
    tokenizer, rows = suspect().tokenizer, []
    for name, text in quirks.spellings(word).items():
        cut = tokenizer.tokenize(text)
        more = " …" if len(cut.ids) > SHOWN_TOKENS else ""
        rows.append(
            Strip(name, cut, f"{Tally.of(cut)}: {' '.join(map(str, cut.ids[:SHOWN_TOKENS]))}{more}")
        )
    with st.container(key="large"):
        displays.strips("spellings", rows)
    st.caption(
        "This shows what a model is given. How well it then spells is a claim about the model."
    )


def partial_tokens() -> None:
    st.markdown(
        "A prompt that stops inside a token sends the model down a path that training never took."
    )
    left, right = st.columns(2)
    with left:
        prompt = controls.text_box("The prompt; mind its last space", keys.PROMPT, "Hello ")
    with right:
        rest = controls.text_box("How it should go on", keys.CONTINUATION, "world")
    tokenizer = suspect().tokenizer
    alone, whole = tokenizer.tokenize(prompt), tokenizer.tokenize(prompt + rest)
    with st.container(key="large"):
        displays.strips(
            "partial", [Strip("The prompt", alone), Strip("Both, as in training", whole)]
        )
    if whole.ids[: len(alone.ids)] == alone.ids:
        displays.notice("fits", "The prompt's tokens are the start of the whole text's.", "good")
    else:
        displays.notice(
            "fits", "No continuation of the prompt's tokens gives the usual ones.", "problem"
        )
    longer = quirks.ruled_out(tokenizer, prompt)
    st.subheader(f"The last token rules out {plural(len(longer), 'longer token')}", anchor=False)
    if longer:
        rows = [
            [tokens.cell(longer[n : n + SHOWN_TOKENS])]
            for n in range(0, min(len(longer), 60), SHOWN_TOKENS)
        ]
        displays.table("ruled-out", {"those with the lowest ids": "tokens"}, rows)


def look_alikes() -> None:
    st.markdown("To a reader these say the same. A model has to learn that from their ids.")
    text = controls.text_box("A phrase", keys.PHRASE, "How's the café House")[:500]
    tokenizer = suspect().tokenizer
    typed, rows = tokenizer.encode(text), []
    for name, version in quirks.look_alikes(text).items():
        cut = tokenizer.tokenize(version)
        new = sum(token not in typed for token in cut.ids)
        change = "the same ids" if cut.ids == typed else plural(new, "new id")
        rows.append(
            Strip(name, cut, str(Tally.of(cut)) + ("" if version == text else f"; {change}"))
        )
    displays.strips("look-alikes", rows)
