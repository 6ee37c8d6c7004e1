"""The real zeroconf, in a network of its own that has only loopback."""

import shutil
import subprocess
import sys

import pytest

ISOLATED = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && "$@"', "-"]

ANNOUNCE_AND_FIND = """
from queue import Queue
from trix_desktop.net.address import Address
from trix_desktop.net.discovery import Listing, MulticastDns

listing, reports = Listing("t1", "سهرة", (Address("127.0.0.1", 4000),)), Queue()
MulticastDns().announce(listing, "trix-test")
MulticastDns().browse(reports.put)
print(reports.get(timeout=60) == (listing,))
"""


def test_an_announced_table_is_found():
    if not shutil.which("unshare") or subprocess.call([*ISOLATED, "true"]):
        pytest.skip("this system cannot make a private network")
    command = [*ISOLATED, sys.executable, "-c", ANNOUNCE_AND_FIND]
    assert subprocess.check_output(command, text=True).strip() == "True"
