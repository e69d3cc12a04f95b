"""The sections of the Budget page."""

from bpe.ui import keys

LONGEST_CONTEXT = 10_000_000
CONTEXT = keys.whole("context", 1024, 1, LONGEST_CONTEXT)
