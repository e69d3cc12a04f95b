"""The table of every token of a run."""

from bpe.analysis.study import Progress, Recipe, no_progress
from bpe.analysis.usage import uses
from bpe.views import tokens
from bpe.views.data import to_json
from bpe.views.results import Columns

COLUMNS: Columns = {
    "id": "id",
    "token": "tokens",
    "bytes": "code",
    "parents": "tokens",
    "count when merged": "whole",
    "uses in training": "whole",
    "uses in held-out text": "whole",
}


def rows(recipe: Recipe, progress: Progress = no_progress) -> bytes:
    """The newest token first. Slow, and so meant for a worker."""
    run, held_out = recipe.train(progress)
    tokenizer, base = run.tokenizer(), len(run.corpus.alphabet)
    labels, merged = tokens.labels(tokenizer), dict(enumerate(run.pairs, base))
    in_training, in_held_out = uses(tokenizer, run.corpus.text), uses(tokenizer, held_out)
    return to_json(
        [
            [
                token,
                [[labels[token], token]],
                spelled[:12].hex(" ").upper() + (" …" if len(spelled) > 12 else ""),
                [[labels[part], part] for part in merged[token]] if token in merged else None,
                run.counts[token - base] if token in merged else None,
                in_training[token],
                in_held_out[token] if held_out else None,
            ]
            for token, spelled in reversed(list(enumerate(tokenizer.vocab)))
        ]
    )
