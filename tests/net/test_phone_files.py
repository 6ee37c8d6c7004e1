"""What the game's port serves to a browser, and what it does not."""

import gzip
import json
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.engine.engines import until
from tests.net.client import CODE, served
from tests.net.test_server import porter
from trix_desktop.net import http, limits, phone_files
from trix_desktop.resources import ASSETS
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import AVATARS

__all__ = ["porter"]

PAGE = ASSETS / "phone"


def get(path, *fields):
    request = http.read_request("\r\n".join([f"GET {path} HTTP/1.1", *fields]).encode())
    response = http.answer(request, proxied=False)
    head, _, body = response.partition(http.END_OF_HEAD)
    status, *lines = head.decode().split("\r\n")
    return int(status.split()[1]), dict(line.split(": ", 1) for line in lines), body


def read_to_the_end(peer):
    received = bytearray()

    def closed():
        try:
            while data := peer.tcp.recv(1 << 20):
                received.extend(data)
        except BlockingIOError:
            return False
        except ConnectionError:
            pass
        return True

    until(closed)
    return bytes(received)


def test_every_listed_file_is_served_under_the_policy():
    for path in phone_files.listed():
        status, headers, body = get(path, "Accept-Encoding: gzip, deflate")
        assert (status, int(headers["Content-Length"])) == (200, len(body))
        assert gzip.decompress(body) == phone_files.listed()[path]()
        assert headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path",
    [
        "/../pyproject.toml",
        "/phone/../widgets.qss",
        "/phone/../icon.svg",
        "/phone/%2e%2e/README.md",
        "/phone\\..\\README.md",
        "/phone/",
        "/0123456789ab/phone/main.js",
        "/phone/protocol.d.ts",
        "/phone/main.js\x00",
        "/words/../ar.json",
        str(PAGE / "main.js"),
        "",
    ],
    ids=repr,
)
def test_nothing_else_is(path):
    status, _, body = get(path)
    assert (status, body) == (404, b"")


def test_trix_serve_serves_the_page_and_logs_nothing_of_a_request():
    with served() as (process, address), closing(HTTPConnection(address)) as connection:
        connection.request("GET", f"/?{CODE}")
        assert connection.getresponse().read() == phone_files.listed()["/"]()
        process.terminate()
        assert CODE not in process.stdout.read()


def test_only_get_is_answered():
    assert http.read_request(b"POST / HTTP/1.1") is None


def test_a_browser_that_has_a_file_is_not_sent_it_again():
    _, headers, body = get("/?from=camera")
    assert body == phone_files.listed()["/"]()
    status, _, body = get("/", f"If-None-Match: {headers['ETag']}")
    assert (status, body) == (304, b"")
    assert get("/phone/main.js", f"If-None-Match: {headers['ETag']}")[0] == 200


def test_the_page_names_its_files_by_edition_and_only_those_are_kept_for_good():
    _, headers, page = get("/")
    paths = re.findall(r'(?:src|href)="(/[^?"]+)"', page.decode())
    assert f"{phone_files.edition()}/phone/main.js" in paths
    assert all("immutable" in get(path)[1]["Cache-Control"] for path in paths)
    assert headers["Cache-Control"] == "max-age=86400"
    assert {get(path)[1]["Cache-Control"] for path in ("/?again", "/phone/main.js")} == {"no-cache"}


def test_a_change_to_any_file_makes_another_edition(monkeypatch):
    edition, files = phone_files.edition(), phone_files.listed()
    monkeypatch.setattr(phone_files, "listed", lambda: {**files, "/words/ar.json": lambda: b"{}"})
    assert phone_files.edition.__wrapped__() != edition


def test_the_pages_words_are_the_catalogues():
    arabic, english = (json.loads(get(f"/words/{code}.json")[2]) for code in ("ar", "en"))
    assert arabic["contracts"]["Queens"] == ["البنات"]
    assert len(arabic["words"]["%Ln trick(s)"]) == 6
    assert english["words"]["%Ln trick(s)"] == ["%Ln trick", "%Ln tricks"]


def test_the_pages_palette_and_avatars_are_the_desktops():
    css = (PAGE / "style" / "base.css").read_text("utf-8")
    colours = dict(re.findall(r"--([\w-]+): (#\w+);", css))
    assert (colours.pop("felt-lit"), colours.pop("felt-shaded")) == theme.FELTS["cafe"]
    assert len(colours) > 10
    assert colours == {name: getattr(theme, name.upper().replace("-", "_")) for name in colours}
    assert f'"{" ".join(AVATARS)}"' in (PAGE / "art.js").read_text("utf-8")


def test_a_connection_gets_one_response_and_is_closed(porter):
    peer = porter.call()
    peer.tcp.sendall(b"GET /figures.json HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\n\r\n")
    _, _, body = read_to_the_end(peer).partition(http.END_OF_HEAD)
    assert json.loads(body)["costs"] == {"king": -75, "queens": -25, "diamonds": -10, "trick": -15}


def test_four_phones_can_fetch_at_once(porter):
    peers = [porter.call() for _ in range(4 * 6)]
    porter.guest("guest")
    for peer in peers:
        peer.tcp.sendall(b"GET / HTTP/1.1\r\n\r\n")
    assert all(read_to_the_end(peer).rstrip().endswith(b"</html>") for peer in peers)


@pytest.mark.parametrize(("late_by", "whole"), [(-1, True), (0, False)])
def test_a_download_has_its_own_time_limit(porter, monkeypatch, late_by, whole):
    # More than the system's buffers hold, so that the server is still sending.
    large, asked = bytes(32 * 1024 * 1024), []
    peer = porter.call()
    monkeypatch.setattr(http, "answer", lambda request, _: asked.append(request) or large)
    peer.tcp.sendall(b"GET / HTTP/1.1\r\n\r\n")
    until(lambda: asked)
    porter.wait(limits.DOWNLOAD_SECONDS + late_by)
    assert (len(read_to_the_end(peer)) == len(large)) is whole
