"""The oldest systems and libraries that Trix allows, and what set-up says when it fails."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tools import run, systems
from tools.lowest_versions import lowest
from tools.packaging import macos
from tools.systems import Computer, dotted

PROJECT = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LINUX = Computer("linux", (2, 34), "x86_64", (3, 11))
WINDOWS = Computer("win32", (17763,), "AMD64", (3, 11))
MAC = Computer("darwin", (14, 4), "arm64", (3, 11))

NO_WHEEL = "ERROR: No matching distribution found for pyside6!=6.12.0,<7,>=6.11.3"
RETRY = "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by 'Error'\n"


@pytest.mark.parametrize("computer", [LINUX, WINDOWS, MAC, systems.this_computer()])
def test_the_oldest_systems_and_this_one_are_supported(computer):
    assert systems.why_unsupported(computer) is None


@pytest.mark.parametrize(
    ("computer", "cause"),
    [
        (LINUX._replace(release=(2, 31)), "needs glibc 2.34 or newer, and it has 2.31"),
        (LINUX._replace(processor="aarch64", release=(2, 36)), "needs glibc 2.39"),
        (LINUX._replace(processor="armv7l", bits=32), "64-bit x86 or ARM"),
        (LINUX._replace(release=()), "musl"),
        (LINUX._replace(platform="freebsd14"), "this is freebsd14"),
        (LINUX._replace(python=(3, 99)), "Python 3.99 is too new"),
        (LINUX._replace(ordinary_python=False), "free-threaded"),
        (WINDOWS._replace(bits=32), "32-bit"),
        (WINDOWS._replace(release=(17134,), bits=32), "Windows 10 version 1809"),
        (MAC._replace(release=(12, 7, 6)), "needs macOS 14.4 or newer, and it has 12.7.6"),
        (LINUX, "no release of pyside6 that suits"),
    ],
)
def test_a_missing_wheel_is_blamed_on_its_cause_and_not_on_one_retry(computer, cause):
    said = systems.why_pip_failed(RETRY.format(4) + NO_WHEEL, computer)
    assert cause in said
    assert "connection" not in said


@pytest.mark.parametrize(
    ("errors", "cause"),
    [
        (RETRY.format(0) + NO_WHEEL, "Check the connection"),
        ("pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out", "Check the connection"),
        ("ERROR: OSError: [Errno 28] No space left on device", "disk is full"),
        ("error: metadata-generation-failed", "the reason above"),
    ],
)
def test_other_failures_of_pip_are_told_apart(errors, cause):
    assert cause in systems.why_pip_failed(errors, LINUX)


def test_set_up_reads_the_real_pips_words(monkeypatch):
    monkeypatch.setattr(systems, "this_computer", lambda: LINUX)
    with pytest.raises(SystemExit, match=r"Set-up failed\. .* no release of absent-library"):
        run.pip_install(Path(sys.executable), "--isolated", "--no-index", "absent-library")


def test_no_installed_wheel_asks_for_a_newer_system_than_is_stated():
    for name in ("shiboken6", *(Requirement(each).name for each in PROJECT["dependencies"])):
        wheel = metadata.distribution(name).read_text("WHEEL")
        tags = re.findall(r"(manylinux|macosx)_(\d+)_(\d+)_(\w+)", wheel)
        for system, major, minor, processor in sorted(tags)[:1]:
            oldest = systems.OLDEST_MACOS if system == "macosx" else systems.OLDEST_GLIBC[processor]
            assert (int(major), int(minor)) <= oldest, name


def test_the_docs_and_the_app_state_the_oldest_systems():
    docs = (run.ROOT / "docs/guide/installing.md").read_text("utf-8")
    for limit in (
        *(f"glibc {dotted(glibc)}" for glibc in systems.OLDEST_GLIBC.values()),
        f"version {systems.OLDEST_WINDOWS_10}",
        f"macOS {macos.INFO_PLIST['LSMinimumSystemVersion']}",
        f"to {dotted(systems.NEWEST_PYTHON)}",
    ):
        assert limit in docs


def test_every_dependency_has_a_lower_bound_that_it_allows():
    for requirement in PROJECT["dependencies"]:
        [pin] = Requirement(lowest(requirement)).specifier
        assert pin.operator == "=="
        assert pin.version in Requirement(requirement).specifier


def test_a_lower_bound_becomes_the_exact_version():
    assert lowest("a>=6.1,!=6.2,<7") == "a==6.1"
    assert lowest("a[b]>=2; python_version >= '3.12'") == "a[b]==2; python_version >= '3.12'"
    assert lowest("pytest") == "pytest"
