"""The merge slider. Its position is the browser's, so the data is the same wherever it stands."""

from bpe.analysis.study import Study
from bpe.links import keys
from bpe.links.link import Link
from bpe.views.data import Data


def slider(link: Link, study: Study) -> Data:
    """Where it stands if the link does not say, why it ends where it does, and how to go on."""
    end: Data = {"reason": study.stop_reason}
    if study.stop == "min-count":
        end |= {"offer": "Merge rarer pairs", "changes": {keys.MIN_COUNT.name: "1"}}
    elif study.stop == "done" and study.merges < keys.LIMIT.most():
        further = min(2 * study.merges, keys.LIMIT.most())
        end |= {"offer": f"Go on to {further:,}", "changes": {keys.LIMIT.name: str(further)}}
    return {"defaultMerges": link.default(keys.MERGES), "end": end}
