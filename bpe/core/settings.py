"""Every choice that shapes a training run, checked once."""

from dataclasses import dataclass

from bpe.core.split import PATTERNS, well_formed
from bpe.errors import BPEError, require_count

CHOICES: dict[str, tuple[str | None, ...]] = {
    "unit": ("byte", "char"),
    "split": tuple(PATTERNS),
    "tie": ("first", "frequent", "greatest", "lowest-id"),
    "end_of_word": (None, "separate", "fused"),
    "unseen": ("bytes", "unknown"),
}


@dataclass(frozen=True)
class Settings:
    """The arguments of `bpe.train`, which explains each."""

    unit: str = "byte"
    split: str = "gpt2"
    tie: str = "first"
    end_of_word: str | None = None
    min_count: int = 1
    special_tokens: tuple[str, ...] = ()
    unseen: str = "bytes"
    custom_pattern: str | None = None  # stands in for `split` in experiments on the rule itself

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if (value := getattr(self, name)) not in allowed:
                options = ", ".join(map(repr, allowed))
                raise BPEError(f"{name} must be one of {options}, not {value!r}.")
        if self.end_of_word and self.split != "whitespace":
            raise BPEError(
                "An end-of-word marker needs split='whitespace'. "
                "The other rules keep the spaces, so they need no marker."
            )
        require_count("min_count", self.min_count, least=1)
        for token in self.special_tokens:
            if not isinstance(token, str) or not token or well_formed(token) != token:
                raise BPEError(f"A special token must be some text, not {token!r}.")
        if len(set(self.special_tokens)) < len(self.special_tokens):
            raise BPEError("A special token is listed twice. List each one once.")

    @property
    def pattern(self) -> str:
        return self.custom_pattern or PATTERNS[self.split]

    @property
    def losses(self) -> list[str]:
        """What decoding cannot bring back. Empty when the tokenizer is lossless."""
        losses = []
        if self.split == "whitespace":
            losses.append("the white space between words")
        if self.unit == "char" and self.unseen == "unknown":
            losses.append("characters that training never met")
        return losses
