"""Spelling, partial tokens, and texts that only look the same."""

import streamlit as st

from bpe.analysis import quirks
from bpe.links import keys
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays
from bpe.ui.components.findings import say
from bpe.ui.sections.quirks.suspect import suspect
from bpe.views import tokens
from bpe.views.findings import words as findings
from bpe.views.results import Strip

SHOWN_TOKENS, IN_A_ROW = 60, 12


def spelling() -> None:
    st.markdown(
        "A model is given a number (an id) for each token, and never its letters. To count or "
        "reverse letters, it must have learned how each token is spelled."
    )
    word = controls.text_box("A word", keys.WORD, "strawberry").strip()
    tokenizer = suspect().tokenizer
    cuts = {name: tokenizer.tokenize(text) for name, text in quirks.spellings(word).items()}
    bare, spaced, *_ = cuts.values()
    say("letters", findings.spelling(bare, spaced))
    with st.container(key="large"):
        rows = [Strip(name, cut, findings.with_ids(cut)) for name, cut in cuts.items()]
        displays.strips("spellings", rows)
    st.caption("This shows what a model is given. A tokenizer cannot show how well it then spells.")


def partial_tokens() -> None:
    st.markdown(
        "A model goes on from the last token of its prompt. If the prompt stops inside what is "
        "usually one token, such as a word with its space, the model can no longer use that token."
    )
    left, right = st.columns(2)
    with left:
        prompt = controls.text_box("The prompt (spaces count)", keys.PROMPT, "Hello ")
    with right:
        rest = controls.text_box("How it should go on", keys.CONTINUATION, "world")
    tokenizer = suspect().tokenizer
    alone, whole = tokenizer.tokenize(prompt), tokenizer.tokenize(prompt + rest)
    with st.container(key="large"):
        displays.strips(
            "partial", [Strip("The prompt", alone), Strip("Both, as in training", whole)]
        )
    say("fits", findings.prompt_end(alone, whole))
    if not findings.is_start_of(alone, whole) and (longer := quirks.ruled_out(tokenizer, prompt)):
        _ruled_out(longer)


def _ruled_out(longer: list[tuple[bytes, int]]) -> None:
    shown = longer[:SHOWN_TOKENS]
    st.markdown(findings.longer_tokens(len(longer), len(shown)))
    rows = [[tokens.cell(shown[n : n + IN_A_ROW])] for n in range(0, len(shown), IN_A_ROW)]
    displays.table("ruled-out", {"tokens that the prompt rules out": "tokens"}, rows)


def look_alikes() -> None:
    st.markdown(
        "A reader takes these for the same words. A model is given only each token's number (its "
        "id), so where the ids differ, it has to learn that the words are the same."
    )
    text = controls.text_box("A phrase", keys.PHRASE, "How's the café House")
    tokenizer = suspect().tokenizer
    (label, typed), *others = (
        (name, tokenizer.tokenize(version)) for name, version in quirks.look_alikes(text).items()
    )
    say("changed", findings.look_alikes(typed.ids, [cut.ids for _, cut in others]))
    rows = [
        Strip(name, cut, f"{Tally.of(cut)}; {findings.id_change(typed.ids, cut.ids)}")
        for name, cut in others
    ]
    displays.strips("look-alikes", [Strip(label, typed), *rows])
