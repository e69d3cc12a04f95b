"""Tokens that a model never meets: the student's own, then GPT-2's."""

import streamlit as st

from bpe.analysis import gpt2_rows
from bpe.analysis.usage import never_used
from bpe.corpora.catalogue import offered_corpora
from bpe.links import choices, keys
from bpe.ui.components import controls, displays, tokenizer_picker
from bpe.ui.state import jobs, tokenizers
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views import tokens
from bpe.views.results import Columns
from bpe.workers import loaded

ROWS = 10


def show() -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Make your own", anchor=False)
        _own()
    with right:
        st.subheader("GPT-2's real suspects", anchor=False)
        _gpt2()


def _own() -> None:
    titles = {key: entry.title for key, entry in offered_corpora().items()}
    usual = "speeches" if choices.corpus_key(link()) == "python" else "python"
    label = "Your BPE is fitted to the corpus above. Its model trains on"
    name = controls.select(label, keys.MODEL_CORPUS, titles, usual)
    run, other = current_run(), jobs.load("Getting the corpus", loaded.corpora(), name)
    unused = jobs.compute("Counting", run.lane, never_used, run.recipe_so_far, other)
    vocab = run.tokenizer.vocab
    rows = [[tokens.cell([(vocab[token], token)]), token, count] for token, count in unused]
    columns: Columns = {"token": "tokens", "id": "id", "uses in the first corpus": "whole"}
    displays.table("never-used", columns, rows, ROWS)
    st.caption(
        f"{len(unused):,} of your {run.merges:,} learned tokens occur in the first corpus and "
        "never in the second, so no text would train their rows. More merges make more."
    )


def _gpt2() -> None:
    st.markdown(
        f"UTF-8 never uses {len(gpt2_rows.NEVER_IN_UTF8)} of the bytes, so no text trained their "
        "rows. These rows of GPT-2's real embedding point most nearly the same way. Search for "
        "`Magikarp`."
    )
    for gpt2 in tokenizer_picker.available([tokenizers.find("r50k_base", wait=True)]):
        vocab = gpt2.tokenizer.vocab
        rows = [
            [rank, tokens.cell([(vocab[token], token)]), token, f"{cosine:.4f}"]
            for rank, (token, cosine) in enumerate(gpt2_rows.results()["suspects"], 1)
            if len(vocab[token]) > 1
        ]
        columns: Columns = {"rank": "whole", "token": "tokens", "id": "id", "cosine": "code"}
        displays.table("suspects", columns, rows, ROWS)
        st.caption("Single bytes are left out. A cosine near 1: these rows did not stay random.")
