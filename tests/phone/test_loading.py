"""A page that cannot start says so, and one from the cache follows its host's update."""

import pytest

from tests.engine.engines import until
from trix_desktop.net import phone_files


@pytest.mark.parametrize("file", ["table/seats.js", "style/seats.css", "words/en.json"])
def test_a_file_that_fails_to_load_gets_words_and_a_retry_that_keeps_the_code(host, handset, file):
    lobby, phone = host.host(), handset()
    phone.page.route(f"**/{file}", lambda route: route.abort())
    phone.scan(f"http://{lobby.addresses[0]}/#{lobby.code}")
    until(lambda: phone.spot("#trouble a"))
    [words] = phone.each("#trouble", "innerText")
    assert [each in words for each in ("not loaded", "لم يكتمل", "browser")] == [True, True, False]
    phone.page.unroute_all()
    if not file.endswith(".json"):  # The page fetches those again by itself.
        with phone.page.expect_navigation():
            phone.tap("#trouble a")
    phone.wait_for(".door")
    assert not phone.count("[name=code], #trouble")


def test_an_old_browser_is_told_what_it_needs(host, handset):
    phone = handset()
    phone.page.add_init_script("delete Array.prototype.at")
    phone.scan(f"http://{host.host().addresses[0]}")
    until(lambda: phone.spot("#trouble a"))
    [words] = phone.each("#trouble", "innerText")
    assert [each in words for each in ("Safari 15.4", "متصفح حديث", "Wi-Fi")] == [True, True, False]


def test_a_page_reloads_when_it_finds_its_host_updated(host, handset, monkeypatch, request):
    lobby = host.host()
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.reads("Waiting for the host")
    phone.put_away()
    monkeypatch.setattr(phone_files, "edition", lambda: "/newer")
    phone_files._load.cache_clear()
    request.addfinalizer(phone_files._load.cache_clear)
    with phone.page.expect_navigation():
        phone.take_up()
    phone.reads("Waiting for the host")
    assert "/newer/" in phone.each("script", "src")[0]
    # The older page may still have been fetching its pictures.
    phone.faults[:] = [line for line in phone.faults if "404" not in line]
