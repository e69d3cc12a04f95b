"""tiktoken's rank files: in our own engine if merges can make every token, else in tiktoken."""

from bpe.formats import ranks
from bpe.formats.by_library import BeyondUsError, LibraryTokenizer
from bpe.formats.rules import rule_for
from bpe.tokenizers.opening.given import Given, Opened, needing, reading_as

TITLE = "a tiktoken rank file"

_MAKERS_CODE = (
    "A rank file's split rule and special tokens are in its maker's code. The ids match the "
    "maker's only as far as the chosen rule does, and a special token is read as plain text."
)


def read(given: Given) -> Opened | None:
    if not ranks.recognises(given.file.text):
        return None
    with reading_as(TITLE):
        if given.prefers_library and given.split:
            return _by_library(given, "was asked for")
        try:
            return Opened.ours(TITLE, ranks.read(given.file.text, given.split))
        except BeyondUsError as error:
            return _by_library(given, error.cause)


def _by_library(given: Given, cause: str) -> Opened:
    with needing("tiktoken", cause):
        from bpe.tokenizers.ranked import RankedTokenizer

    engine = RankedTokenizer(ranks.parse(given.file.text), rule_for(None, given.split).split)
    return Opened(TITLE, LibraryTokenizer(engine, "tiktoken", cause), engine, (_MAKERS_CODE,))
