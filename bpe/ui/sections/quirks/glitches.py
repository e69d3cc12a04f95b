"""Tokens that a model never meets: the student's own, then GPT-2's."""

import streamlit as st

from bpe.analysis import gpt2_rows
from bpe.analysis.usage import never_used
from bpe.corpora.catalogue import offered_corpora
from bpe.links import choices, keys
from bpe.ui.components import controls, displays, layout, tokenizer_picker
from bpe.ui.components.findings import say
from bpe.ui.state import jobs, tokenizers
from bpe.ui.state.run import current_run
from bpe.ui.state.visit import link
from bpe.views import tokens
from bpe.views.findings import rows as findings
from bpe.views.results import Columns
from bpe.workers import loaded

ROWS = 10


def show() -> None:
    _own()
    displays.prose(
        "A model keeps a row of numbers for each token (its embedding), and learns it by reading "
        "that token. One that it never reads may make it act oddly: a glitch token."
    )
    st.subheader("Likely glitch tokens in GPT-2", anchor=False)
    _gpt2()


def _own() -> None:
    titles = {key: entry.title for key, entry in offered_corpora().items()}
    usual = "speeches" if choices.corpus_key(link()) == "python" else "python"
    with layout.aside():
        name = controls.select("The model learns from", keys.MODEL_CORPUS, titles, usual)
        displays.caption("Your tokenizer learns from the corpus that you chose for training.")
    run, other = current_run(), jobs.load("Getting the corpus", loaded.corpora(), name)
    unused = jobs.compute("Counting", run.lane, never_used, run.recipe_so_far, other)
    vocab = run.tokenizer.vocab
    rows = [[tokens.cell([(vocab[token], token)]), token, count] for token, count in unused]
    columns: Columns = {"token": "tokens", "id": "id", "uses in the tokenizer's text": "whole"}
    is_same_corpus = other.digest == run.recipe.corpus.digest
    say("glitches", findings.glitches(len(unused), run.merges, is_same_corpus))
    if unused:
        displays.table("never-used", columns, rows, ROWS)
    else:
        st.empty()


def _gpt2() -> None:
    displays.prose(
        f"Of the 256 bytes, {len(gpt2_rows.NEVER_IN_UTF8)} never occur in text (UTF-8), so GPT-2 "
        "never read their tokens. A token whose row looks like theirs was probably hardly read "
        "either. Search for `Magikarp`, a famous one."
    )
    measured = gpt2_rows.results()
    for gpt2 in tokenizer_picker.available([tokenizers.find("r50k_base", wait=True)]):
        vocab = gpt2.tokenizer.vocab
        found = [
            (rank, token, cosine)
            for rank, (token, cosine) in enumerate(measured["suspects"], 1)
            if len(vocab[token]) > 1
        ]
        rows = [
            [rank, tokens.cell([(vocab[token], token)]), token, f"{cosine:.4f}"]
            for rank, token, cosine in found
        ]
        columns: Columns = {"place": "whole", "token": "tokens", "id": "id", "likeness": "code"}
        displays.table("suspects", columns, rows, ROWS)
        cosines = [cosine for *_, cosine in found]
        displays.caption(findings.suspects(len(measured["suspects"]), measured["rows"], cosines))
