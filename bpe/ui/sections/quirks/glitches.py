"""Tokens that a model never meets: the student's own, then GPT-2's."""

import streamlit as st

from bpe.analysis import gpt2_rows
from bpe.analysis.usage import never_used
from bpe.corpora.catalogue import offered_corpora
from bpe.ui import corpus, jobs, keys, parts, roster, widgets
from bpe.ui.member import Member
from bpe.ui.workbench import Workbench

ROWS = 10


def show(bench: Workbench, member: Member) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Make your own", anchor=False)
        _own(bench, member)
    with right:
        st.subheader("GPT-2's real suspects", anchor=False)
        _gpt2(bench)


def _own(bench: Workbench, member: Member) -> None:
    titles = {key: entry.title for key, entry in offered_corpora().items()}
    key = keys.choice(
        "model_corpus", titles, "speeches" if keys.CORPUS.get() == "python" else "python"
    )
    name = widgets.select(
        "Your BPE is fitted to the corpus above. Its model trains on", key, titles
    )
    other = corpus.texts.get(name).wait("Getting the corpus")
    unused = jobs.compute("Counting", bench.lane, never_used, bench.recipe_so_far, other)
    vocab = member.tokenizer.vocab
    rows = [[parts.tokens_cell([(vocab[token], token)]), token, count] for token, count in unused]
    columns: parts.Columns = {"token": "tokens", "id": "id", "uses in the first corpus": "whole"}
    parts.table("never-used", columns, rows, ROWS)
    st.caption(
        f"{len(unused):,} of your {bench.merges:,} learned tokens occur in the first corpus and "
        "never in the second, so no text would train their rows. More merges make more."
    )


def _gpt2(bench: Workbench) -> None:
    st.markdown(
        f"UTF-8 never uses {len(gpt2_rows.NEVER_IN_UTF8)} of the bytes, so no text trained their "
        "rows. These rows of GPT-2's real embedding point most nearly the same way. Search for "
        "`Magikarp`."
    )
    for gpt2 in roster.present([roster.wait_for("r50k_base", bench)]):
        vocab = gpt2.tokenizer.vocab
        rows = [
            [rank, parts.tokens_cell([(vocab[token], token)]), token, f"{cosine:.4f}"]
            for rank, (token, cosine) in enumerate(gpt2_rows.results()["suspects"], 1)
            if len(vocab[token]) > 1
        ]
        columns: parts.Columns = {"rank": "whole", "token": "tokens", "id": "id", "cosine": "code"}
        parts.table("suspects", columns, rows, ROWS)
        st.caption("Single bytes are left out. A cosine near 1: these rows did not stay random.")
