"""WordPiece's first picks, beside BPE's."""

import inspect
from dataclasses import replace

import streamlit as st

from bpe.analysis.algorithms import word_piece
from bpe.analysis.study import study
from bpe.tokenizers import word_piece as source
from bpe.ui import jobs, keys, parts
from bpe.ui.sections.algorithms import VOCAB_SIZE, lane, plain_recipe
from bpe.ui.workbench import Workbench

PICKS = 10


def show(bench: Workbench) -> None:
    recipe, size = plain_recipe(bench), VOCAB_SIZE.get()
    model = jobs.compute("Training WordPiece", lane(), word_piece, recipe, size)
    left, right = st.columns([2, 3])
    with left:
        st.subheader("BPE takes the most frequent pair", anchor=False)
        ours = jobs.compute("Training", lane(), study, replace(recipe, merges=PICKS))
        pairs, vocab = ours.tokenizer.pairs, ours.tokenizer.vocab
        rows = [
            [parts.tokens_cell((vocab[part], part) for part in pair), count]
            for pair, count in zip(pairs, ours.counts, strict=True)
        ]
        parts.table("bpe-picks", {"pair": "tokens", "count": "whole"}, rows)
    with right:
        st.subheader("WordPiece takes the most surprising", anchor=False)
        columns: parts.Columns = {"pair": "tokens", "count": "whole", "uses of left": "whole"}
        columns |= {"uses of right": "whole", "count ÷ (left × right)": "code"}
        picks = [
            [
                parts.tokens_cell((part.encode(), model.ids[part]) for part in pick.pair),
                *(pick.count, pick.left_count, pick.right_count, f"{pick.score:.4f}"),
            ]
            for pick in model.picks[:PICKS]
        ]
        parts.table("wordpiece-picks", columns, picks)
    st.markdown(
        "**Why they look odd.** The score divides by how common each part is, so two rare symbols "
        "that only ever occur together beat any everyday pair. `##` marks a piece inside a word. "
        "Google never published its trainer; this is the score as it is usually taught."
    )
    default = " ".join(bench.study.sample.split()[:12])[:120]
    text = parts.text_box(
        "Encoding takes the longest piece that fits", keys.text("text", default), 1
    )
    parts.strips("wordpiece", [("WordPiece", model.tokenize(text))])
    with st.expander("The code"):
        st.code(inspect.getsource(source), "python")
