"""Hugging Face's library as an outside judge, with none of the lab's code in between."""

import json

import tokenizers


def library_encoder(document):
    """Text to ids under a tokenizer.json, given as its text or parsed."""
    text = document if isinstance(document, str) else json.dumps(document)
    theirs = tokenizers.Tokenizer.from_str(text)
    if hasattr(theirs, "compile"):  # from 1.0
        theirs = theirs.compile()
    return lambda text: theirs.encode(text).ids


def word_piece_document(vocab, **parts):
    model = {
        "type": "WordPiece",
        "vocab": vocab,
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    }
    return {"version": "1.0", "model": model, **parts}


def bare_ids(path, text):
    """Under the file at `path`, with nothing added, cut, padded or skipped at random."""
    document = json.loads(path.read_text(encoding="utf-8"))
    if document["model"].get("dropout"):
        document["model"]["dropout"] = None
    bare = dict.fromkeys(["post_processor", "padding", "truncation"])
    return library_encoder(document | bare)(text)
