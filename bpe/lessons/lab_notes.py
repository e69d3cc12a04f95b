"""How to read the Lab's curves. Each sentence holds wherever the slider stands."""

from bpe.analysis.study import Study
from bpe.errors import plural

NOTHING_HELD_OUT = (
    "No text is held out, so this cannot be measured. "
    "Hold some out under Settings, or use a longer corpus."
)


def on_compression(study: Study) -> str:
    held_out = study.curves.held_out_tokens
    source, tokens = "held-out", held_out
    if not held_out[0]:
        source, tokens = "training", study.curves.train_tokens
    return f"Higher means fewer tokens. {on_savings(tokens, source)}"


def on_savings(tokens: list[int], source: str) -> str:
    """`tokens` is a text's length at each merge count, from 0."""
    merges = len(tokens) - 1
    if not merges:
        return "Training made no merges, so there is no curve."
    if tokens[0] == tokens[-1]:
        return f"No merge shortens the {source} text."
    if merges == 1:
        return f"The one merge takes the {source} text from {tokens[0]:,} tokens to {tokens[1]:,}."
    half = merges // 2
    return (
        f"{source.capitalize()} text: {tokens[0]:,} tokens, {tokens[half]:,} after "
        f"{plural(half, 'merge')}, {tokens[-1]:,} after {merges:,}."
    )


def on_oov(study: Study) -> str:
    if study.curves.fallback[0] is None:
        return NOTHING_HELD_OUT
    settings = study.tokenizer.settings
    if settings.unit == "char" and settings.unseen == "unknown":
        return "Lower is better. This BPE spells new words out, but loses characters it never saw."
    return "Lower is better. BPE spells new words out; a list of V whole words would lose them."
