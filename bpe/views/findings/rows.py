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
            f"The model would never read {unused:,} of your {plural(merges, 'learned token')}: the "
            "text that it learns from lacks them."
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
        f"Of GPT-2's {rows:,} rows, these are the {nearest:,} most like the unread ones, "
        f"leaving out {nearest - len(cosines):,} single bytes. Likeness (cosine similarity) is 1 "
        "for rows that point the same way, and near 0 for random rows. Here it runs from "
        f"{max(cosines):.4f} to {min(cosines):.4f}. A token on this list may still do no harm."
    )


def forgery(message: str) -> Finding:
    if markers := message.count(START) + message.count(END):
        return Finding(
            f"This user typed {plural(markers, 'chat marker')}. Unless a message is kept as plain "
            "text, it can fake who is speaking."
        )
    nothing = f"This message holds neither {START} nor {END}, so both rows are the same."
    return Finding(nothing, Offer("Show a message that does", {"message": None}))


def with_saving(before: Tokenized, after: Tokenized) -> str:
    """A strip's remark. `after` is decoded piece by piece, so only `before` shows what is lost."""
    count = Tally(len(after.tokens), after.unknowns, lost="")
    remark = f"{count}; {saving(len(before.tokens), len(after.tokens))}"
    lost = Tally.of(before).lost
    return f"{remark}; the old tokens may still lose {lost}" if lost else remark


def saving(before: int, after: int) -> str:
    if after == before:
        return "saves nothing"
    return f"saves {before - after:,}" if after < before else f"{after - before:,} more than before"


def fate(word: Word) -> str:
    if word.known_id is not None:
        return f"no: it is token {word.known_id} already"
    return "yes" if word.uses else "yes, but not used here"


def extension(words: Sequence[Word], before: int, after: int, model: Model) -> Finding:
    example = gpt2_example("note", "added")
    new = [word for word in words if word.known_id is None]
    if not words:
        return Finding("Type a word to add.", example)
    if not new:
        return Finding("Nothing is added: each of these is one token already.", example)
    cost = (
        f"The model needs {plural(len(new), 'new row')} of numbers: "
        f"{plural(model.vocabulary(len(new)), 'parameter')} in {model_name(model)}."
    )
    if after < before:
        return Finding(f"Your text falls from {before:,} tokens to {after:,}. {cost}")
    if any(word.uses for word in new):
        why = "cutting these words out breaks up the tokens around them"
    else:
        why = (
            "no new token matches a whole word in it (capitals count, if the tokenizer keeps them)"
        )
    return Finding(f"Your text gets no shorter: {why}. {cost}", example)


def first_values(measured: Mapping[str, Any]) -> str:
    """Of `gpt2_rows.results`."""
    return (
        "**A new row needs numbers to start from.** A good guess is the average of the rows of the "
        f"word's old pieces. Tried on {measured['sample']:,} of GPT-2's own tokens, such a guess "
        f"typically (at the median) has the real row among its {measured['rank_from_pieces']:,} "
        f"nearest, out of {measured['rows']:,}; a random row has it only among its "
        f"{measured['rank_from_random']:,} nearest. Training can then change the new rows alone."
    )


def reserve(ids: int, vocab_size: int, model: Model) -> str:
    if not ids:
        return "**With no spare ids,** each token that is added later needs a new row."
    return (
        f"**Or keep ids spare from the start.** Room for {plural(ids, 'later token')} costs "
        f"{plural(model.vocabulary(ids), 'parameter')} in {model_name(model)}, and makes this "
        f"vocabulary of {vocab_size:,} tokens {percent(ids / vocab_size)} larger."
    )
