import asyncio
import gzip
from pathlib import Path

import pytest

from fivepeaks import web
from fivepeaks.static_files import StaticFiles

FOLDER = Path(web.__file__).parent / "static" / "web"


@pytest.fixture(scope="module")
def fetch():
    files = StaticFiles(None)

    def request(name, method="GET", **headers):
        sent = []

        async def send(message):
            sent.append(message)

        asked = [(key.replace("_", "-").encode(), value.encode()) for key, value in headers.items()]
        scope = {"type": "http", "method": method, "path": f"/static/web/{name}", "query_string": b""}
        asyncio.run(files({**scope, "headers": asked}, None, send))
        got = {key.decode(): value.decode() for key, value in sent[0]["headers"]}
        return sent[0]["status"], got, b"".join(part["body"] for part in sent[1:])

    return request


@pytest.mark.parametrize("name", ["main.js", "styles/game.css", "icon.svg"])
def test_text_is_gzipped_for_those_who_accept_it(fetch, name):
    content = (FOLDER / name).read_bytes()
    status, headers, body = fetch(name, accept_encoding="br, gzip")
    assert (status, gzip.decompress(body)) == (200, content)
    assert (headers["content-encoding"], headers["content-length"]) == ("gzip", str(len(body)))
    assert fetch(name, "HEAD", accept_encoding="gzip") == (200, headers, b"")

    for refusal in ["", "br", "gzip;q=0"]:
        _, plain, body = fetch(name, accept_encoding=refusal)
        assert (body, plain.get("content-encoding")) == (content, None)
        assert plain["vary"] == headers["vary"] == "Accept-Encoding"
        assert headers["etag"] == f"W/{plain['etag']}"


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_known_tag_gives_304_in_any_form(fetch, encoding):
    tag = fetch("main.js")[1]["etag"]
    sent = fetch("main.js", accept_encoding=encoding)[1]["etag"]
    for known in [tag, f"W/{tag}", f'"other", W/{tag}', "*"]:
        status, headers, body = fetch("main.js", accept_encoding=encoding, if_none_match=known)
        assert (status, headers["etag"], headers["vary"], body) == (304, sent, "Accept-Encoding", b"")
    assert fetch("main.js", accept_encoding=encoding, if_none_match='W/"other"')[0] == 200


def test_a_range_is_of_the_plain_file_and_other_requests_are_refused(fetch):
    status, _, body = fetch("main.js", accept_encoding="gzip", range="bytes=0-9")
    assert (status, body) == (206, (FOLDER / "main.js").read_bytes()[:10])
    assert fetch("main.js", "POST", accept_encoding="gzip")[0] == 405
    assert fetch("missing.js", accept_encoding="gzip")[0] == 404
