"""Split rules as other programs spell them.

A pattern can run away in time or memory, so one from a file is run only if it is known here.
"""

from bpe.core.settings import Settings
from bpe.core.split import PATTERNS
from bpe.errors import BPEError

DEFAULT_SPLIT = "gpt2"

_SPACES = r"\s+(?!\S)|\s+"
_GPT2_WORDS = r" ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+"
_SAME_AS = {
    **{pattern: name for name, pattern in PATTERNS.items()},
    **{pattern.replace(r"\Z", r"\z"): name for name, pattern in PATTERNS.items()},
    "": "none",
    rf"'(?:[sdmt]|ll|ve|re)|{_GPT2_WORDS}|{_SPACES}": "gpt2",
    rf"'s|'t|'re|'ve|'m|'ll|'d|{_GPT2_WORDS}|{_SPACES}": "gpt2",
}
# minbpe's and Llama 3's rules are GPT-4's, but for white space at the very end of a text.
_NEARLY_GPT4 = (
    r"'(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}+|\p{N}{1,3}"
    rf"| ?[^\s\p{{L}}\p{{N}}]++[\r\n]*|\s*[\r\n]|{_SPACES}",
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    rf"| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|\s*[\r\n]+|{_SPACES}",
)


class NeedsSplitError(BPEError):
    """The file is readable, once someone says which split rule goes with it."""


def rule_for(pattern: str | None, chosen: str | None) -> Settings:
    """The file's own rule; if it has none that is known, the `chosen` one."""
    if pattern in _SAME_AS:
        return Settings(split=_SAME_AS[pattern])
    if pattern in _NEARLY_GPT4:
        return Settings(split="gpt4", custom_pattern=pattern)
    if chosen:
        return Settings(split=chosen)
    if pattern is None:
        raise NeedsSplitError("This file does not say which split rule it was trained with.")
    raise NeedsSplitError("This file has a split rule of its own, which the lab does not run.")
