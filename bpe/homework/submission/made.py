"""The tokens that a list has made so far. They settle where a pair's left token ends."""

from itertools import pairwise

from bpe.homework.submission.evidence import Merge, is_symbol


class Made:
    def __init__(self) -> None:
        self._parts: dict[bytes, Merge] = {}
        self._ranks: dict[Merge, int] = {}
        self._known: set[bytes] = set()
        self.longest = 1

    def __contains__(self, token: bytes) -> bool:
        return token in self._known or (bool(token) and is_symbol(token))

    def add(self, merge: Merge) -> None:
        token = b"".join(merge)
        if all(merge):
            self._parts.setdefault(token, merge)
        self._ranks.setdefault(merge, len(self._ranks))
        self.know(token)

    def know(self, token: bytes) -> None:
        self._known.add(token)
        self.longest = max(self.longest, len(token))

    def likeliest(self, options: list[Merge]) -> Merge:
        """The pair whose tokens exist. Of several, the one that the earlier merges would leave."""
        known = [merge for merge in options if all(part in self for part in merge)]
        # A character of several bytes is a base symbol only where its bytes are not.
        known = [m for m in known if all(len(p) == 1 or p in self._known for p in m)] or known
        if len(known) > 1:
            return next((merge for merge in known if self._replayed(merge) == [*merge]), known[0])
        return (known or options)[0]

    def _replayed(self, merge: Merge) -> list[bytes]:
        tokens = self._symbols(merge)
        while mergeable := [pair for pair in pairwise(tokens) if pair in self._ranks]:
            pair = min(mergeable, key=self._ranks.__getitem__)
            at = [*pairwise(tokens)].index(pair)
            tokens[at : at + 2] = [b"".join(pair)]
        return tokens

    def _symbols(self, merge: Merge) -> list[bytes]:
        symbols, waiting = [], [*reversed(merge)]
        while waiting:
            if (token := waiting.pop()) in self._parts:
                waiting += reversed(self._parts[token])
            else:
                symbols.append(token)
        return symbols
