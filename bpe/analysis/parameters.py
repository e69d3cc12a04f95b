"""What a vocabulary costs a GPT-style model, in parameters."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Model:
    width: int  # d
    layers: int
    tied: bool  # the output head reuses the embedding table
    positions: int = 0  # rows of learned position embeddings

    @property
    def per_token(self) -> int:
        """Each token has an embedding row and, unless tied, a row in the head."""
        return self.width * (1 if self.tied else 2)

    @property
    def body(self) -> int:
        """All that does not depend on the vocabulary."""
        d = self.width
        attention, feed_forward, biases_and_norms = 4 * d * d, 8 * d * d, 13 * d
        layer = attention + feed_forward + biases_and_norms
        return self.layers * layer + self.positions * d + 2 * d

    def vocabulary(self, vocab_size: int) -> int:
        return vocab_size * self.per_token

    def head_share_of_compute(self, vocab_size: int) -> float:
        """Of one token's matrix products. The head runs even when it is tied; a lookup is free."""
        head = vocab_size * self.width
        return head / (head + 12 * self.layers * self.width**2)

    def share(self, vocab_size: int) -> float:
        return self.vocabulary(vocab_size) / (self.vocabulary(vocab_size) + self.body)


MODELS = {
    "tiny": ("Tiny", Model(width=128, layers=4, tied=False)),
    "gpt2": ("GPT-2 small", Model(width=768, layers=12, tied=True, positions=1024)),
    "gpt2-xl": ("GPT-2 XL", Model(width=1600, layers=48, tied=True, positions=1024)),
    "7b": ("7B class", Model(width=4096, layers=32, tied=False)),
    "70b": ("70B class", Model(width=8192, layers=80, tied=False)),
}

# The vocabulary that goes with each; the tiny model takes the student's.
VOCAB_SIZES = {"gpt2": 50_257, "gpt2-xl": 50_257, "7b": 32_000, "70b": 128_000}
