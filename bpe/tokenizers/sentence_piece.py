"""Unigram and SentencePiece's own BPE, trained by the real `sentencepiece`."""

import io
import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass

import regex
import sentencepiece

from bpe.core.printable import from_sentencepiece
from bpe.errors import BPEError
from bpe.tokenizers.aligning import Piece, align
from bpe.tokenizers.protocol import Tokenized

_LINE_CHARACTERS = 1000  # it silently skips lines of over 4,192 bytes
CANDIDATES = 500


@dataclass(frozen=True)
class Options:
    """Named as sentencepiece names them."""

    model_type: str = "unigram"
    byte_fallback: bool = True
    add_dummy_prefix: bool = True
    split_digits: bool = False
    character_coverage: float = 1.0


class SentencePiece:
    def __init__(self, text: str, vocab_size: int, options: Options) -> None:
        model = io.BytesIO()
        try:
            sentencepiece.SentencePieceTrainer.train(
                sentence_iterator=_lines(text),
                model_writer=model,
                vocab_size=vocab_size,
                hard_vocab_limit=False,
                # Its defaults would rewrite the text, and drop line ends and repeated spaces.
                normalization_rule_name="identity",
                remove_extra_whitespaces=False,
                user_defined_symbols=["\n"],
                seed_sentencepiece_size=max(50_000, 4 * vocab_size),  # its million is slow on DNA
                bos_id=-1,
                eos_id=-1,
                num_threads=1,  # more would not be repeatable
                minloglevel=2,
                **asdict(options),
            )
        except (RuntimeError, ValueError, OSError) as error:
            raise BPEError(_in_plain_words(str(error))) from None
        self._inner = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
        self.vocab_size: int = self._inner.vocab_size()
        self.unknown_ids = frozenset([self._inner.unk_id()])
        self._has_dummy_prefix = options.add_dummy_prefix

    @property
    def vocab(self) -> list[bytes]:
        return [self._piece(token) or b"" for token in range(self.vocab_size)]

    def encode(self, text: str, special: bool = False) -> list[int]:
        return list(self._inner.encode(text))

    def decode(self, ids: list[int]) -> str:
        return str(self._inner.decode(ids)) if ids else ""

    def tokenize(self, text: str, special: bool = False) -> Tokenized:
        return self._placed(text, self.encode(text))

    def segmentations(self, text: str) -> list[tuple[Tokenized, float]]:
        """Unigram's best ways to cut `text`, each with its probability among them."""
        return [(self._placed(text, ids), chance) for ids, chance in self.chances(text)]

    def chances(self, text: str) -> list[tuple[list[int], float]]:
        """As `segmentations`, but only the ids."""
        candidates = self._inner.nbest_encode(text, nbest_size=CANDIDATES)
        scores = [sum(map(self._inner.get_score, ids)) for ids in candidates]
        weights = [math.exp(score - max(scores)) for score in scores]
        total = sum(weights)
        return [(ids, weight / total) for ids, weight in zip(candidates, weights, strict=True)]

    def _placed(self, text: str, ids: list[int]) -> Tokenized:
        pieces = list(map(self._piece, ids))
        if self._has_dummy_prefix and pieces and pieces[0]:
            pieces[0] = pieces[0].removeprefix(b" ")
        return align(text, ids, pieces, self.decode(ids))

    def _piece(self, token: int) -> Piece:
        if token in self.unknown_ids:
            return None
        return from_sentencepiece(self._inner.id_to_piece(token))


def _lines(text: str) -> Iterator[str]:
    for line in regex.split(r"[\n\0▅]", text):  # it skips a line with a NUL or a ▅, too
        for start in range(0, len(line), _LINE_CHARACTERS):
            yield line[start : start + _LINE_CHARACTERS]


def _in_plain_words(message: str) -> str:
    if sizes := regex.search(r"smaller than required_chars\. (\d+) vs (\d+)", message):
        return (
            f"SentencePiece needs a vocabulary of at least {int(sizes[2]):,} here, to hold the "
            f"single characters and bytes. Raise it from {int(sizes[1]):,}."
        )
    if "empty()" in message:
        return "SentencePiece found nothing to learn from in this corpus."
    return "SentencePiece cannot train on this corpus at this size. Try more text, or another size."
