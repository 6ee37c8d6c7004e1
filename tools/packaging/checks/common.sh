# What the checks share. They run as root on Debian, and keep what is slow to make in $WORK.
# shellcheck shell=bash
set -euo pipefail

ROOT=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../../..")
WORK=${TRIX_CHECKS:-${TMPDIR:-/tmp}/trix-checks}
PYTHON=${TRIX_PYTHON:-$ROOT/.venv/bin/python}
export ROOT WORK PYTHON
mkdir -p "$WORK/screenshots"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

passed() { echo "ok: $*"; }

# eventually COMMAND...: waits up to two minutes for it to succeed.
eventually() {
    for _ in $(seq 240); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.5
    done
    fail "gave up waiting for: $*"
}

# write_a_record FILE: a whole game.
write_a_record() {
    "$PYTHON" -c 'import json; print(json.dumps(json.loads(input())["record"]))' \
        <"$ROOT/tests/data/standard.jsonl" >"$1"
}

# bare_debian FOLDER: a fresh copy of the smallest Debian, which has neither Python nor Qt.
bare_debian() {
    if [ ! -d "$WORK/bare" ]; then
        debootstrap --variant=minbase bookworm "$WORK/bare.part" >"$WORK/debootstrap.log"
        mv "$WORK/bare.part" "$WORK/bare"
    fi
    rm -rf --one-file-system "$1"
    cp -a "$WORK/bare" "$1"
    cp /etc/resolv.conf /etc/hosts "$1/etc"
    printf '#!/bin/sh\nexit 101\n' >"$1/usr/sbin/policy-rc.d" # Packages start no services.
    chmod +x "$1/usr/sbin/policy-rc.d"
}

# inside TREE COMMAND...: with none of our environment, and mounts that end when it does.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$1/proc"; mount -t tmpfs shm "$1/dev/shm"
        exec chroot "$@"' - "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive DISPLAY="${DISPLAY:-}" "${@:2}"
}

# on_a_desktop FUNCTION: runs it with a screen, processes and a loopback-only network of its own.
on_a_desktop() {
    unshare --mount --net --pid --kill-child --mount-proc \
        bash -euo pipefail -c "$(declare -f); start_desktop; $1; exit"
}

start_desktop() {
    ip link set lo up
    mkdir -p /tmp/.X11-unix
    mount -t tmpfs -o mode=1777 x11 /tmp/.X11-unix
    export DISPLAY=:41 LANG=C.UTF-8
    unset LC_ALL WAYLAND_DISPLAY QT_QPA_PLATFORM
    Xvfb "$DISPLAY" -screen 0 1440x900x24 -nolock -noreset -nolisten tcp >/dev/null 2>&1 &
    eventually xdotool getmouselocation
    HOME=$WORK openbox >/dev/null 2>&1 &
    eventually wmctrl -m
}

windows_open() { [ "$(wmctrl -l | wc -l)" -eq "$1" ]; }

screenshot() { import -window root "$WORK/screenshots/$1.png"; }

# opens_one_window NAME COMMAND...: takes its screenshot, and closes it as a player would.
opens_one_window() {
    "${@:2}" &
    local game=$!
    eventually windows_open 1
    sleep 5 # Time to draw, and for a second window to show itself.
    windows_open 1 || fail "$1 has not exactly one window: $(wmctrl -l)"
    screenshot "$1"
    wmctrl -i -c "$(wmctrl -l | cut -d' ' -f1)"
    wait "$game" || fail "$1 exited with status $?"
    passed "$1 opens one window, and exits cleanly"
}

is_gone() { ! pgrep --exact "$1"; }

# takes_its_children NAME COMMAND...: kills a program of that name while its children are at work.
# Only the desktop's own processes can be seen from here.
takes_its_children() {
    "${@:2}" >/dev/null 2>&1 &
    local job=$!
    eventually pgrep --full -- '--multiprocessing-for[k]'
    sleep 10 # Time for them to start on their jobs.
    kill -KILL "$(pgrep --oldest --exact "$1")"
    eventually is_gone "$1"
    wait "$job" || true
    passed "a killed $1 leaves no child behind"
}
