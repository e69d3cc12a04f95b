"""Get a model's `tokenizer.json`, and nothing else, from the Hugging Face hub.

huggingface_hub's own download has no deadline and trusts whatever is in its cache. So the lab
asks it only for the user's token and cached files, and downloads the file itself.
"""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import regex

from bpe.errors import BPEError
from bpe.hosting import downloads
from bpe.hosting.downloads import NetworkError, RefusedError, UnavailableError

FILE = "tokenizer.json"
SILENCE_SECONDS = 20.0  # a mirror may have to get the file before it can answer


def model_name(typed: str) -> str:
    """The name in what people paste. An address of another branch or file stays as it is.

    >>> model_name(" https://huggingface.co/google-t5/t5-small/tree/main ")
    'google-t5/t5-small'
    """
    address = regex.fullmatch(
        r"(?:https?://)?(?:www\.)?(?:huggingface|hf)\.co/([\w.-]+(?:/[\w.-]+)??)"
        r"(?:/tree/main|/(?:blob|raw|resolve)/main/tokenizer\.json)?/?(?:[?#].*)?",
        typed.strip(),
    )
    return address[1] if address else typed.strip()


def is_hub_name(name: str) -> bool:
    return bool(regex.fullmatch(r"([A-Za-z0-9][\w.-]{0,95}/)?\w[\w.-]{0,95}", name, regex.ASCII))


def tokenizer_json(name: str) -> str:
    """From the lab's cache or Hugging Face's, else from the hub, with the user's own token."""
    if not (data := _cached(name)):
        data = _download(name)
        downloads.keep_if_possible(_own_copy(name), gzip.compress(data, 1))
    return data.decode()


def keep_tokenizer(name: str, seconds: float) -> None:
    """See that a sound copy is on this machine, or say why not."""
    if not _cached(name):
        downloads.keep(_own_copy(name), gzip.compress(_download(name, seconds), 1))


def _own_copy(name: str) -> Path:
    """It is gzipped for the checksum, which shows any damage."""
    if not is_hub_name(name) or ".." in name or "--" in name:
        raise BPEError("This is no model name. One looks like google-bert/bert-base-uncased.")
    return downloads.cache_dir() / "hub" / name.replace("/", "--") / f"{FILE}.gz"


def _cached(name: str) -> bytes | None:
    import huggingface_hub as hub  # slow to import

    paths = [_own_copy(name)]
    for folder in (downloads.cache_dir() / "hub", None):  # earlier releases filled the first
        with suppress(ValueError, OSError):
            if isinstance(found := hub.try_to_load_from_cache(name, FILE, folder), str):
                paths.append(Path(found))
    return next(filter(_is_whole, downloads.read_each(paths)), None)


def _is_whole(data: bytes) -> bool:
    try:
        return isinstance(json.loads(data.decode())["model"], dict)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _download(name: str, seconds: float | None = None) -> bytes:
    from huggingface_hub import constants, get_token

    if downloads.is_offline() or constants.HF_HUB_OFFLINE:
        raise UnavailableError(
            "The lab has no whole copy of this, and downloads are switched off.",
            advice="Downloads are off with BPE_LAB_OFFLINE, HF_HUB_OFFLINE or the settings file.",
        )
    token = None if constants.HF_HUB_DISABLE_IMPLICIT_TOKEN else get_token()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        data = downloads.fetch(downloads.hub_url(name, FILE), headers, seconds, SILENCE_SECONDS)
    except RefusedError as refusal:
        raise _explain(refusal) from None
    except UnavailableError as error:
        raise type(error)(f"Its {FILE} could not be downloaded: {error}.") from None
    if not _is_whole(data):
        raise NetworkError(f"What came from the hub is no {FILE}. This network may want a sign-in.")
    return data


def _explain(refusal: RefusedError) -> UnavailableError:
    status, code = refusal.status, refusal.headers.get("X-Error-Code")
    if code == "GatedRepo":
        return UnavailableError(
            "This model is gated: its makers give it only to those who ask, and this lab has no "
            "access. If you have its tokenizer.json, add that as a file.",
            advice="Ask for access on its page, and start the lab with HF_TOKEN set.",
        )
    if code == "EntryNotFound":
        return UnavailableError(f"This model has no {FILE}.")
    if "Invalid credentials" in refusal.headers.get("X-Error-Message", ""):
        return UnavailableError(
            "The hub does not accept this lab's sign-in.",
            advice="Renew or unset the token in HF_TOKEN, or the one that Hugging Face has saved.",
        )
    if code == "RepoNotFound" or status in (401, 404):  # 401 hides whether a private one exists
        return UnavailableError(
            "The hub has no model of this name, or it is private. Check the spelling."
        )
    return UnavailableError(
        f"The hub refused this model ({status}). It may be gated, or blocked on this network."
    )
