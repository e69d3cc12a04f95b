"""Spelling, partial tokens, and texts that only look the same."""

import streamlit as st

from bpe.analysis import quirks
from bpe.links import keys
from bpe.tokenizers.tally import Tally
from bpe.ui.components import controls, displays, layout
from bpe.ui.components.findings import say
from bpe.ui.sections.quirks.suspect import choose, suspect
from bpe.views import tokens
from bpe.views.findings import words as findings
from bpe.views.results import Columns, Strip

SHOWN_TOKENS = 60


def spelling() -> None:
    with layout.typing():
        word = controls.text_box("A word", keys.WORD, "strawberry").strip()
    choose()
    tokenizer = suspect().tokenizer
    cuts = {name: tokenizer.tokenize(text) for name, text in quirks.spellings(word).items()}
    bare, spaced, *_ = cuts.values()
    say("letters", findings.spelling(bare, spaced))
    with st.container(key="large"):
        rows = [Strip(name, cut, findings.with_ids(cut)) for name, cut in cuts.items()]
        displays.strips("spellings", rows)
    displays.prose(
        "A model is given one number (an id) for each token, and never its letters. To count or "
        "reverse letters, it must have learned how each token is spelled."
    )
    displays.caption("This shows what a model is given. It cannot show how well it then spells.")


def partial_tokens() -> None:
    with layout.typing():
        prompt = controls.text_box("The prompt (spaces count)", keys.PROMPT, "Hello ")
    with layout.aside():
        rest = controls.text_box("How it should go on", keys.CONTINUATION, "world")
    choose()
    tokenizer = suspect().tokenizer
    alone, whole = tokenizer.tokenize(prompt), tokenizer.tokenize(prompt + rest)
    say("fits", findings.prompt_end(alone, whole))
    with st.container(key="large"):
        rows = [Strip("The prompt", alone), Strip("The whole text, as in training", whole)]
        displays.strips("partial", rows)
    displays.prose(
        "A model can only add tokens after those of its prompt. If the prompt stops inside what is "
        "usually one token, such as a word with the space before it, the model can no longer use "
        "that token (the partial token problem)."
    )
    if not findings.is_start_of(alone, whole) and (longer := quirks.ruled_out(tokenizer, prompt)):
        _ruled_out(longer)


def _ruled_out(longer: list[tuple[bytes, int]]) -> None:
    shown = longer[:SHOWN_TOKENS]
    columns: Columns = {"tokens that the prompt rules out": "tokens"}
    displays.table("ruled-out", columns, [[tokens.cell(shown)]])
    displays.caption(findings.longer_tokens(len(longer), len(shown)))


def look_alikes() -> None:
    with layout.typing():
        text = controls.text_box("A phrase", keys.PHRASE, "How's the café House")
    choose()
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
    displays.prose(
        "A reader takes all of these for the same words. A model is given only each token's number "
        "(its id), so where the ids differ, it has to learn that the words are the same."
    )
