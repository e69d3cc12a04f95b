"""WordPiece's first picks, beside BPE's, and what the choice of score does to a text."""

import inspect
from dataclasses import replace
from decimal import Decimal

import streamlit as st

from bpe.analysis.algorithms import word_piece
from bpe.analysis.study import Recipe, study
from bpe.lessons import algorithm_notes as notes
from bpe.links import keys
from bpe.tokenizers import word_piece as source
from bpe.ui.components import controls, displays
from bpe.ui.sections.algorithms import offers
from bpe.ui.sections.algorithms.training import example_text, lane, plain_recipe, vocab_size
from bpe.ui.state import jobs
from bpe.views import tokens
from bpe.views.results import Columns, Strip

PICKS = 10
COLUMNS: Columns = {
    "pair": "tokens",
    "count": "whole",
    "uses of left": "whole",
    "uses of right": "whole",
    "count ÷ (left × right)": "code",
}


def show() -> None:
    recipe, size = plain_recipe(), vocab_size()
    model = jobs.compute("Training WordPiece", lane(), word_piece, recipe, size)
    by_count = jobs.compute("Training WordPiece", lane(), word_piece, recipe, size, True)
    left, right = st.columns([2, 3])
    with left:
        st.subheader("BPE joins the most frequent pair", anchor=False)
        _bpe_picks(recipe)
    with right:
        st.subheader("WordPiece joins the pair with the best score", anchor=False)
        _word_piece_picks(model)
    short = notes.on_sizes(size, {"WordPiece": model.vocab_size})
    displays.notice("sizes", short, actions=offers.on_speeches())
    st.markdown(
        "The score divides a pair's count by how common each part is. So two rare symbols that "
        "only occur together beat a pair of common ones. `##` marks a piece inside a word."
    )
    label = "Text to encode: WordPiece takes the longest piece that fits, again and again"
    text = controls.text_box(label, keys.TEXT, example_text(recipe))
    cuts = model.tokenize(text), by_count.tokenize(text)
    displays.strips("wordpiece", map(Strip, ("Trained by the score", "Trained by count"), cuts))
    displays.notice("alike", notes.on_scores(*cuts), actions=offers.on_speeches(text=None))
    displays.notice("long-words", notes.on_long_words(text, model.words_left_out))
    st.markdown(
        "**Neither row is BERT's tokenizer.** Google never published the program that trained it. "
        "The first row uses the score that textbooks teach. The second differs in one thing: it "
        "joins the most frequent pair, as Hugging Face's WordPiece trainer does. BERT's own "
        "vocabulary has whole tokens for common English words."
    )
    with st.expander("The code"):
        st.code(inspect.getsource(source), "python")


def _bpe_picks(recipe: Recipe) -> None:
    settings = replace(recipe.settings, min_count=1, special_tokens=())
    ours = jobs.compute("Training", lane(), study, replace(recipe, settings=settings, merges=PICKS))
    pairs, vocab = ours.tokenizer.pairs, ours.tokenizer.vocab
    rows = [
        [tokens.cell((vocab[part], part) for part in pair), count]
        for pair, count in zip(pairs, ours.counts, strict=True)
    ]
    displays.table("bpe-picks", {"pair": "tokens", "count": "whole"}, rows)


def _word_piece_picks(model: source.WordPiece) -> None:
    rows = [
        [
            tokens.cell((part.encode(), model.ids[part]) for part in pick.pair),
            *(pick.count, pick.left_count, pick.right_count),
            format(Decimal(f"{pick.score:.3g}"), "f"),  # never 0.0000, and never 7e-05
        ]
        for pick in model.picks[:PICKS]
    ]
    displays.table("wordpiece-picks", COLUMNS, rows)
