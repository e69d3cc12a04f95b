"""Spelling, partial tokens, and texts that only look the same."""

import streamlit as st

from bpe.analysis import quirks
from bpe.errors import plural
from bpe.tokenizers.tally import Tally
from bpe.ui import keys, parts
from bpe.ui.member import Member
from bpe.ui.workbench import Workbench

SHOWN_TOKENS = 12


def spelling(bench: Workbench, member: Member) -> None:
    st.markdown(
        "A model is given ids, not letters. To count or reverse letters, it must recall them."
    )
    word = parts.text_box("A word", keys.text("word", "strawberry"), rows=1).strip()[:200]
    rows = []
    for name, text in quirks.spellings(word).items():
        cut = member.tokenizer.tokenize(text)
        more = " …" if len(cut.ids) > SHOWN_TOKENS else ""
        rows.append(
            (name, cut, f"{Tally.of(cut)}: {' '.join(map(str, cut.ids[:SHOWN_TOKENS]))}{more}")
        )
    with st.container(key="large"):
        parts.strips("spellings", rows)
    st.caption(
        "This shows what a model is given. How well it then spells is a claim about the model."
    )


def partial_tokens(bench: Workbench, member: Member) -> None:
    st.markdown(
        "A prompt that stops inside a token sends the model down a path that training never took."
    )
    left, right = st.columns(2)
    with left:
        prompt = parts.text_box(
            "The prompt; mind its last space", keys.text("prompt", "Hello "), rows=1
        )
    with right:
        rest = parts.text_box("How it should go on", keys.text("continuation", "world"), rows=1)
    alone, whole = member.tokenizer.tokenize(prompt), member.tokenizer.tokenize(prompt + rest)
    with st.container(key="large"):
        parts.strips("partial", [("The prompt", alone), ("Both, as in training", whole)])
    if whole.ids[: len(alone.ids)] == alone.ids:
        parts.notice("fits", "The prompt's tokens are the start of the whole text's.", "good")
    else:
        parts.notice(
            "fits", "No continuation of the prompt's tokens gives the usual ones.", "problem"
        )
    longer = quirks.ruled_out(member.tokenizer, prompt)
    st.subheader(f"The last token rules out {plural(len(longer), 'longer token')}", anchor=False)
    if longer:
        rows = [
            [parts.tokens_cell(longer[n : n + SHOWN_TOKENS])]
            for n in range(0, min(len(longer), 60), SHOWN_TOKENS)
        ]
        parts.table("ruled-out", {"those with the lowest ids": "tokens"}, rows)


def look_alikes(bench: Workbench, member: Member) -> None:
    st.markdown("To a reader these say the same. A model has to learn that from their ids.")
    text = parts.text_box("A phrase", keys.text("phrase", "How's the café House"), rows=1)[:500]
    typed, rows = member.tokenizer.encode(text), []
    for name, version in quirks.look_alikes(text).items():
        cut = member.tokenizer.tokenize(version)
        new = sum(token not in typed for token in cut.ids)
        change = "the same ids" if cut.ids == typed else plural(new, "new id")
        rows.append((name, cut, str(Tally.of(cut)) + ("" if version == text else f"; {change}")))
    parts.strips("look-alikes", rows)
