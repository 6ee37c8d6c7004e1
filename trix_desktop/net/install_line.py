"""The one command that installs `cloudflared` on this system."""

import platform
import shutil
import sys

_RELEASE = "https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux"


def install_line(system: str = sys.platform) -> str:
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if system == "darwin":
        return "brew install cloudflared"
    machine = platform.machine()
    processor = {"x86_64": "amd64", "aarch64": "arm64"}.get(machine, machine)
    if shutil.which("pacman"):
        return "sudo pacman -S cloudflared"
    if shutil.which("dpkg"):
        return f"wget -O cloudflared.deb {_RELEASE}-{processor}.deb && sudo dpkg -i cloudflared.deb"
    if shutil.which("rpm"):
        return f"sudo rpm -U {_RELEASE}-{machine}.rpm"
    return f"curl -Lo cloudflared {_RELEASE}-{processor} && sudo install cloudflared /usr/local/bin"
