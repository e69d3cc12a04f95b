"""Byte-pair encoding, written to be read.

    >>> import bpe
    >>> run = bpe.train("low lower lowest low low", merges=2)
    >>> run.merges
    [(b'l', b'o'), (b'lo', b'w')]
    >>> run.tokenizer().pieces("slow")
    [b's', b'low']

`bpe.core.plain` is the whole algorithm on one page, and `bpe.core` gives the reading order.
Only the names below are public. They need only the standard library and `regex`, until `load`
meets a file that only its own library can run.
"""

from bpe.core.measures import Curves, measure
from bpe.core.step import Step
from bpe.core.tokenizer import Tokenizer
from bpe.core.training import Run, train
from bpe.errors import BPEError
from bpe.formats.files import save
from bpe.reading.text import read_text
from bpe.tokenizers.opening import load

__all__ = [
    "BPEError",
    "Curves",
    "Run",
    "Step",
    "Tokenizer",
    "load",
    "measure",
    "read_text",
    "save",
    "train",
]
