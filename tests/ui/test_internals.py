import re
import weakref
from types import SimpleNamespace
from unittest.mock import Mock

from streamlit.runtime import Runtime
from streamlit.runtime.memory_session_storage import MemorySessionStorage
from streamlit.runtime.session_manager import SessionInfo
from streamlit.runtime.state import SessionState
from streamlit.runtime.websocket_session_manager import WebsocketSessionManager

from bpe.ui.state.internals import drop_expired_sessions
from tests.support import ROOT


class Upload:
    pass


def test_an_expired_session_frees_its_files_with_no_other_visitor(monkeypatch):
    storage = MemorySessionStorage(ttl_seconds=0)
    manager = WebsocketSessionManager(storage, Mock(), Mock(), None)
    monkeypatch.setattr(Runtime, "instance", lambda: SimpleNamespace(_session_mgr=manager))
    session = Mock(id="left", session_state=SessionState())
    session.session_state["files"] = Upload()
    upload = weakref.ref(session.session_state["files"])
    storage.save(SessionInfo(client=None, session=session))
    assert upload()
    drop_expired_sessions()
    assert upload() is None
    session.shutdown.assert_called_once()
    assert "_session_mgr" in Runtime.__init__.__code__.co_names


def test_no_other_module_reaches_inside_streamlit():
    inside = r"streamlit\.(runtime|proto|elements)|_stcore|data-test-|stTopNav|stCommVersion"
    sources = [*(ROOT / "bpe").rglob("*.py"), *(ROOT / "bpe").rglob("*.js"), ROOT / "app.py"]
    reaching = {path.name for path in sources if re.search(inside, path.read_text("utf-8"))}
    assert reaching == {"internals.py", "internals.js"}


def test_the_views_know_nothing_of_streamlits_page():
    for path in (ROOT / "bpe" / "views" / "web").rglob("*.*"):
        assert not re.search(r'st-key|"st[A-Z]|--st-|ui/web', path.read_text("utf-8")), path
