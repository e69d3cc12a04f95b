"""The pool's jobs that read translations."""

from bpe.analysis.study import Progress
from bpe.corpora.packaged import udhr_languages
from bpe.corpora.parallel import Translation, from_table
from bpe.reading.text import read


def languages(progress: Progress) -> dict[str, str]:
    return udhr_languages()


def parallel_table(
    data: bytes, encoding: str | None, progress: Progress
) -> tuple[list[Translation], list[str]]:
    reading = read(data, encoding)
    translations, left_out = from_table(reading.text)
    guess = f"The file is not UTF-8. The lab's guess is {reading.encoding}; check the sample below."
    return translations, [note for note in (reading.guessed and guess, left_out) if note]
