"""Algorithms: BPE beside the other ways to build a vocabulary, and the split rule before it."""

from bpe.ui.components.page import Page, Section
from bpe.ui.sections.algorithms import sentence_piece, side_by_side, splitting, unigram, word_piece
from bpe.ui.sections.algorithms.training import choose_size

PAGE = Page(
    "Other ways to cut text",
    (
        Section(
            "six", "Side by side", side_by_side.show, choose_size, has_merges=False, has_model=True
        ),
        Section("wordpiece", "WordPiece", word_piece.show, choose_size, has_merges=False),
        Section("unigram", "Unigram", unigram.show, choose_size, has_merges=False),
        Section(
            "sentencepiece", "SentencePiece", sentence_piece.show, choose_size, has_merges=False
        ),
        Section("split", "The split rule", splitting.show, has_merges=False),
    ),
)
