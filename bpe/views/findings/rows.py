"""Tokens whose rows are never trained, and tokens that are added later."""

from collections.abc import Mapping, Sequence
from typing import Any

from bpe.analysis.extending import END, START, Word
from bpe.analysis.parameters import Model
from bpe.errors import plural
from bpe.tokenizers.protocol import Tokenized
from bpe.tokenizers.tally import Tally
from bpe.views.findings.finding import Finding, Offer, gpt2_example
from bpe.views.labels import model_name, percent

_MISMATCH = Offer(
    "Try speeches, then Python code",
    {"corpus": "speeches", "model_corpus": "python", "merges": "2000", "limit": "4000"},
)


def glitches(unused: int, merges: int, is_same_corpus: bool) -> Finding:
    if unused:
        return Finding(
            f"The tokenizer's corpus uses {unused:,} of your {plural(merges, 'learned token')} "
            "that the model's corpus never does. The model would never read them."
        )
    if not merges:
        why = "with no merges, your tokenizer has learned no token"
    elif is_same_corpus:
        why = "the tokenizer and the model learn from the same corpus"
    else:
        why = "the model's corpus uses every learned token that the tokenizer's corpus does"
    return Finding(f"No glitch token here: {why}.", _MISMATCH)


def suspects(nearest: int, rows: int, cosines: Sequence[float]) -> str:
    """`cosines` are those of the rows on screen."""
    return (
        f"These are the {nearest:,} most alike of GPT-2's {rows:,} rows, less "
        f"{nearest - len(cosines):,} for single bytes. Likeness (the cosine) is 1 for rows that "
        "point the same way, and would be near 0 if they had kept their random starting numbers. "
        f"Here it runs from {max(cosines):.4f} to {min(cosines):.4f}. A token on this list is only "
        "a suspect: it may not trip GPT-2 up."
    )


def forgery(message: str) -> Finding:
    if markers := message.count(START) + message.count(END):
        return Finding(
            f"The user typed {plural(markers, 'marker')}. Once a typed marker becomes the real "
            "token, the model cannot tell it from the chat's own. So keep a user's text as text."
        )
    nothing = f"This message holds neither {START} nor {END}, so both rows are the same."
    return Finding(nothing, Offer("Show a message that does", {"message": None}))


def with_saving(before: Tokenized, after: Tokenized) -> str:
    """A strip's remark. `after` is decoded piece by piece, which says nothing of what is lost."""
    count = Tally(len(after.tokens), after.unknowns, lost="")
    return f"{count}; {saving(len(before.tokens), len(after.tokens))}"


def saving(before: int, after: int) -> str:
    if after == before:
        return "saves nothing"
    return f"saves {before - after:,}" if after < before else f"{after - before:,} more than before"


def fate(word: Word) -> str:
    if word.known_id is not None:
        return f"none: it is token {word.known_id} already"
    return "one" if word.uses else "one, not used here"


def extension(words: Sequence[Word], before: int, after: int, model: Model) -> Finding:
    example = gpt2_example("note", "added")
    new = [word for word in words if word.known_id is None]
    if not words:
        return Finding("Type a word to add.", example)
    if not new:
        return Finding("Nothing is added: each of these is one token already.", example)
    cost = (
        f"That adds {plural(len(new), 'row')} to the model's table of tokens: "
        f"{plural(model.vocabulary(len(new)), 'parameter')} in {model_name(model)}."
    )
    if after < before:
        return Finding(f"{cost} Your text falls from {before:,} tokens to {after:,}.")
    if any(word.uses for word in new):
        why = "cutting these words out breaks up the tokens around them"
    else:
        why = "it holds no new token as a whole word, with the same capitals"
    return Finding(f"{cost} Your text gets no shorter: {why}.", example)


def first_values(measured: Mapping[str, Any]) -> str:
    """Of `gpt2_rows.results`."""
    return (
        "A new row needs numbers to start from. The average of the rows of the word's old pieces "
        f"is a good guess. To test it, take each of {measured['sample']:,} tokens that GPT-2 has, "
        f"guess its row from its two pieces, and sort all {measured['rows']:,} rows by how like "
        "the guess they are. The true row typically (at the median) comes in place "
        f"**{measured['rank_from_pieces']:,}**. With a random row as the guess, it comes in place "
        f"**{measured['rank_from_random']:,}**. Training can then change the new rows alone, and "
        "leave the rest of the model as it is."
    )


def reserve(ids: int, vocab_size: int, model: Model) -> str:
    if not ids:
        return "With no spare ids, each token that is added later needs a new row."
    return (
        f"Room for {plural(ids, 'later token')} costs {plural(model.vocabulary(ids), 'parameter')} "
        f"in {model_name(model)}. It makes this vocabulary of {vocab_size:,} tokens "
        f"{percent(ids / vocab_size)} larger."
    )
