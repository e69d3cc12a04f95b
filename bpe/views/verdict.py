"""What the checker found in a student's merges."""

from bpe.homework.verdict import Verdict
from bpe.views.data import Data


def verdict_card(verdict: Verdict, source: str) -> Data:
    """`source` says which list this is, where there may be two."""
    finding, *details = filter(None, verdict.findings)
    return {
        "source": source,
        "isIdentical": not verdict.difference,
        "finding": finding,
        "details": details,
        "account": verdict.account,
    }
