"""A tokenizer of whole words: the most frequent ones, and one unknown token for all the rest."""

from collections import Counter

from bpe.core.alphabet import UNKNOWN
from bpe.core.split import PATTERNS, split
from bpe.tokenizers.protocol import Tokenized, end_to_end

# GPT-2's rule, except that it does not cut a word at an accent or a vowel sign.
_WORDS = PATTERNS["gpt2"].replace(r" ?\p{L}+", r" ?[\p{L}\p{M}]+")


class WordList:
    unknown_ids = frozenset([0])

    def __init__(self, text: str, vocab_size: int) -> None:
        frequent = Counter(split(text, _WORDS)).most_common(vocab_size - 1)
        self.ids = {word: index for index, (word, _) in enumerate(frequent, 1)}
        self.vocab = [UNKNOWN, *map(str.encode, self.ids)]
        self.vocab_size = len(self.vocab)

    def encode(self, text: str, special: bool = False) -> list[int]:
        return [self.ids.get(word, 0) for word in split(text, _WORDS)]

    def decode(self, ids: list[int]) -> str:
        return b"".join(self.vocab[token] for token in ids).decode()

    def tokenize(self, text: str, special: bool = False) -> Tokenized:
        ids = self.encode(text)
        tokens = end_to_end(ids, map(str.encode, split(text, _WORDS)))
        return Tokenized(text, [t._replace(unknown=not t.id) for t in tokens], self.decode(ids))
