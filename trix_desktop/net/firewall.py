"""This computer's firewall. On Windows, Trix can ask an administrator to let guests through it."""

import os
import re
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import PureWindowsPath

from PySide6.QtCore import QCoreApplication, QProcess

from trix_desktop.lifetimes import discard

Runner = Callable[[Sequence[str], Callable[[int], None]], None]
"""Starts a command, and later calls back with its exit status."""

CANCELLED = 1223
"""Windows's own number for a prompt that was declined."""

# A rule that blocks wins over any that allows, and Windows makes one when its own question about
# a listening program is cancelled. Our earlier rules go too, so that they do not pile up.
_AS_ADMINISTRATOR = """
$ErrorActionPreference = 'Stop'
$program = {program}
Get-NetFirewallApplicationFilter | Where-Object Program -eq $program | Get-NetFirewallRule |
    Where-Object Direction -eq Inbound |
    Where-Object {{ $_.Action -eq 'Block' -or $_.Group -eq 'Trix' }} | Remove-NetFirewallRule
$rule = @{{
    DisplayName = 'Trix'; Group = 'Trix'; Program = $program; Direction = 'Inbound'
    Action = 'Allow'; Profile = 'Any'; RemoteAddress = 'LocalSubnet'
}}
New-NetFirewallRule @rule -Protocol TCP -LocalPort {port}
New-NetFirewallRule @rule -Protocol UDP -LocalPort 5353
"""
_ELEVATE = (
    "try {{ exit (Start-Process {shell} '-NoProfile -EncodedCommand {script}' -Verb RunAs "
    "-WindowStyle Hidden -Wait -PassThru -ErrorAction Stop).ExitCode }} catch {{ exit {declined} }}"
)


class Outcome(Enum):
    ALLOWED = auto()
    DECLINED = auto()
    FAILED = auto()


def run_command(command: Sequence[str], done: Callable[[int], None]) -> None:
    process = QProcess(QCoreApplication.instance())

    def end(status: int) -> None:
        discard(process)
        done(status)

    def fail(error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:  # Any other is followed by `finished`.
            end(-1)

    process.finished.connect(end)
    process.errorOccurred.connect(fail)
    process.start(command[0], command[1:])


@dataclass(frozen=True)
class Firewall:
    platform: str = sys.platform
    run: Runner = run_command
    program: Callable[[], str] = QCoreApplication.applicationFilePath
    """The file that is running. In a virtual environment, that is not `sys.executable`."""

    def allow(self, port: int, done: Callable[[Outcome], None]) -> None:
        """Asks Windows to let the local network in, which shows an elevation prompt."""
        program = _quoted(str(PureWindowsPath(self.program())))
        script = _AS_ADMINISTRATOR.format(program=program, port=port)
        windows = PureWindowsPath(os.environ.get("SYSTEMROOT", "C:/Windows"))
        shell = str(windows / "System32/WindowsPowerShell/v1.0/powershell.exe")
        # Encoded, the script passes through two command lines with no more quoting.
        encoded = b64encode(script.encode("utf-16-le")).decode()
        elevate = _ELEVATE.format(shell=_quoted(shell), script=encoded, declined=CANCELLED)
        outcomes = {0: Outcome.ALLOWED, CANCELLED: Outcome.DECLINED}
        self.run(
            (shell, "-NoProfile", "-NonInteractive", "-Command", elevate),
            lambda status: done(outcomes.get(status, Outcome.FAILED)),
        )


def _quoted(words: str) -> str:
    """Returns a PowerShell literal. A curly quotation mark also ends one there."""
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", words) + "'"
