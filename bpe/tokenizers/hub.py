"""Get a model's `tokenizer.json`, and nothing else, from the Hugging Face hub."""

import os
from contextlib import suppress
from pathlib import Path

import regex

from bpe.errors import BPEError
from bpe.hosting.downloads import MAX_BYTES, UnavailableError, cache_dir, hub_url, is_offline

FILE = "tokenizer.json"
_WAIT_SECONDS = 20


def is_hub_name(name: str) -> bool:
    return bool(regex.fullmatch(r"([A-Za-z0-9][\w.-]{0,95}/)?\w[\w.-]{0,95}", name, regex.ASCII))


def tokenizer_json(name: str) -> str:
    """From the lab's cache or Hugging Face's, else from the hub, with the user's own token."""
    import huggingface_hub as hub  # slow to import

    if not is_hub_name(name) or ".." in name or "--" in name:
        raise BPEError("This is no model name. One looks like google-bert/bert-base-uncased.")
    for folder in (cache_dir() / "hub", None):
        with suppress(ValueError):
            if isinstance(found := hub.try_to_load_from_cache(name, FILE, folder), str):
                return Path(found).read_text("utf-8")
    if is_offline():
        raise UnavailableError("It is not on this machine, and downloads are switched off.")
    endpoint = os.environ.get("HF_ENDPOINT")
    try:
        about = hub.get_hf_file_metadata(hub_url(name, FILE), timeout=_WAIT_SECONDS)
        if (about.size or 0) > MAX_BYTES:
            raise BPEError(f"Its {FILE} is over the limit of {MAX_BYTES // 10**6} MB.")
        path = hub.hf_hub_download(name, FILE, cache_dir=cache_dir() / "hub", endpoint=endpoint)
    except BPEError:
        raise
    except Exception as error:  # the hub's own errors, and those of its HTTP library
        raise UnavailableError(_explain(error)) from None
    return Path(path).read_text("utf-8")


def _explain(error: Exception) -> str:
    from huggingface_hub import errors

    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, errors.GatedRepoError):
        return (
            "This model is gated. Ask for access on its page, and start the lab with HF_TOKEN set."
        )
    if isinstance(error, errors.RemoteEntryNotFoundError):
        return f"This model has no {FILE}."
    if isinstance(error, errors.RepositoryNotFoundError) or status == 404:
        return "The hub has no model of this name, or it is private. Check the spelling."
    if status in (401, 403):
        return (
            f"The hub refused this model ({status}). It may be gated, or blocked on this network."
        )
    if isinstance(error, PermissionError):
        return f"The lab cannot write to {cache_dir()}. Set BPE_LAB_CACHE_DIR."
    return "The Hugging Face hub could not be reached. Run `bpe-lab fetch` when it can."
