"""WordPiece's first picks, beside BPE's."""

import inspect
from dataclasses import replace

import streamlit as st

from bpe.analysis.algorithms import word_piece
from bpe.analysis.study import study
from bpe.links import keys
from bpe.tokenizers import word_piece as source
from bpe.ui.components import controls, displays
from bpe.ui.sections.algorithms.training import lane, plain_recipe, vocab_size
from bpe.ui.state import jobs
from bpe.views import tokens
from bpe.views.results import Columns, Strip

PICKS = 10


def show() -> None:
    recipe, size = plain_recipe(), vocab_size()
    model = jobs.compute("Training WordPiece", lane(), word_piece, recipe, size)
    left, right = st.columns([2, 3])
    with left:
        st.subheader("BPE takes the most frequent pair", anchor=False)
        ours = jobs.compute("Training", lane(), study, replace(recipe, merges=PICKS))
        pairs, vocab = ours.tokenizer.pairs, ours.tokenizer.vocab
        rows = [
            [tokens.cell((vocab[part], part) for part in pair), count]
            for pair, count in zip(pairs, ours.counts, strict=True)
        ]
        displays.table("bpe-picks", {"pair": "tokens", "count": "whole"}, rows)
    with right:
        st.subheader("WordPiece takes the most surprising", anchor=False)
        columns: Columns = {"pair": "tokens", "count": "whole", "uses of left": "whole"}
        columns |= {"uses of right": "whole", "count ÷ (left × right)": "code"}
        picks = [
            [
                tokens.cell((part.encode(), model.ids[part]) for part in pick.pair),
                *(pick.count, pick.left_count, pick.right_count, f"{pick.score:.4f}"),
            ]
            for pick in model.picks[:PICKS]
        ]
        displays.table("wordpiece-picks", columns, picks)
    st.markdown(
        "**Why they look odd.** The score divides by how common each part is, so two rare symbols "
        "that only ever occur together beat any everyday pair. `##` marks a piece inside a word. "
        "Google never published its trainer; this is the score as it is usually taught."
    )
    default = " ".join(recipe.sample().split()[:12])[:120]
    text = controls.text_box("Encoding takes the longest piece that fits", keys.TEXT, default)
    displays.strips("wordpiece", [Strip("WordPiece", model.tokenize(text))])
    with st.expander("The code"):
        st.code(inspect.getsource(source), "python")
