"""How much memory a loaded tokenizer takes. It follows the vocabulary, not the file's size."""

from bpe.tokenizers.hugging_face import HuggingFaceTokenizer
from bpe.tokenizers.protocol import AnyTokenizer

# Measured on BERT; on GPT-2, SmolLM2, cl100k and o200k; and on T5 and XLM-R.
_BYTES_PER_TOKEN = {"WordPiece": 450, "BPE": 1050, "Unigram": 1600}


def megabytes(tokenizer: AnyTokenizer) -> float:
    kind = tokenizer.kind if isinstance(tokenizer, HuggingFaceTokenizer) else "BPE"
    return tokenizer.vocab_size * _BYTES_PER_TOKEN.get(kind, _BYTES_PER_TOKEN["BPE"]) / 1e6
