"""What a `tokenizer.json` asks for and the lab does not do, so that counts compare."""

from typing import Any

from bpe.formats.hugging_face import Json


def notes_on(document: Json) -> list[str]:
    """Each way in which the library's plain `encode` would give other ids than the lab."""
    notes = []
    if _adds_tokens(document.get("post_processor")):
        notes.append(
            "Its library also adds start or end tokens to each text. The lab leaves them out, "
            "as add_special_tokens=False does."
        )
    if document.get("truncation"):
        notes.append("The file asks for long texts to be cut (truncation). The lab cuts nothing.")
    if document.get("padding"):
        notes.append("The file asks for texts to be filled up (padding). The lab adds nothing.")
    if document["model"].get("dropout"):
        notes.append("The file asks for merges to be skipped at random (dropout). None is skipped.")
    return notes


def _adds_tokens(step: Any) -> bool:
    if not isinstance(step, dict) or step.get("type") == "ByteLevel":
        return False
    if isinstance(steps := step.get("processors"), list):
        return any(map(_adds_tokens, steps))
    template = step.get("single")
    return not isinstance(template, list) or len(template) > 1
