import hashlib

from playwright.sync_api import expect

from bench.launch import serve

TEXT = b"fetched at the second try"


def test_a_passing_failure_can_be_retried_at_once(visit, loopback, tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "corpora.toml").write_text(
        '[far]\ntitle = "Far"\nsource = "A test"\nlicence = "MIT"\n'
        f'url = "{loopback.url}/far"\nsha256 = "{hashlib.sha256(TEXT).hexdigest()}"\n'
    )
    (tmp_path / "lab.toml").write_text('corpora = "texts"')
    loopback.files["/far"] = lambda request: request.send_error(503)
    with serve(env={"BPE_LAB_SETTINGS": str(tmp_path / "lab.toml")}) as server:
        page = visit("/?corpus=far", base=server.url)
        expect(page.get_by_role("alert")).to_contain_text("503")
        loopback.files["/far"] = TEXT
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_test_id("tokens")).to_have_text(TEXT.decode())
