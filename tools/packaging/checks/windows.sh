#!/usr/bin/env bash
# windows.sh FOLDER: tries the installer in that folder, in a copy of prepare_wine.sh's prefix.
# shellcheck source=tools/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
INSTALLER=$(readlink -f "${1:?name the folder that has the installer}"/*-setup.exe)
export INSTALLER WINEPREFIX=$WORK/wine-trial WINEDEBUG=-all
export PROGRAM=$WINEPREFIX/drive_c/users/root/AppData/Local/Programs/Trix
export DATA=$WINEPREFIX/drive_c/users/root/AppData/Local/Trix

# The wait lets the next program start with the new PATH, as a new terminal would.
silently() {
    wine "$1" /S
    wineserver --wait
}

# Python cannot start under Wine if a standard stream is a file.
piped() { : | wine "$@" 2>&1 | cat; }

terminal() { piped cmd /c "$@"; }

users_path() { wine reg query 'HKCU\Environment' /v Path | tr -d '\r' | sed -n 's/.*_SZ *//p'; }

set_users_path() { wine reg add 'HKCU\Environment' /f /v Path /t REG_EXPAND_SZ /d "$1" >/dev/null; }

play() {
    silently "$INSTALLER"
    write_a_record "$WINEPREFIX/drive_c/لعبة.trix"
    terminal trix score 'C:\لعبة.trix' --json | grep '"finished": true' || fail "trix score"
    terminal trix arena --hero 'trix.com bot --level easy' --field normal --games 4 --json
    terminal trix review 'C:\لعبة.trix' --seat 0 --worlds 8 | grep 'Seat 0:' || fail "trix review"
    passed "subcommands from a terminal, with the arena's and the review's workers"
    takes_its_children trix.com terminal trix.com review 'C:\لعبة.trix' --worlds 4096
    opens_one_window windows piped "$PROGRAM/trix.exe" --lang ar
    # Windows merges the user's file types with the machine's. Wine 8 reads only the machine's.
    for key in .trix Trix.Game; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
    done
    opens_one_window windows-file piped start /wait 'C:\لعبة.trix'
    terminal trix --self-test || fail "the self-test"
    passed "the self-test"
}

uninstall() {
    local before
    before=$(find "$DATA" -type f -exec sha256sum {} +)
    [ -n "$before" ] || fail "the game has saved nothing"
    silently "$PROGRAM/uninstall.exe"
    [ ! -e "$PROGRAM" ] || fail "the program's folder is left"
    if wine reg query 'HKCU\Software\Classes\.trix' >/dev/null 2>&1; then fail ".trix is left"; fi
    sha256sum --quiet --check <<<"$before"
    passed "uninstalling keeps the player's data"
}

spare_the_path() {
    local path
    for path in '%USERPROFILE%\bin;C:\tools' "$(printf 'C:\\folder%s;' $(seq 1000))"; do
        set_users_path "$path"
        silently "$INSTALLER"
        silently "$INSTALLER"
        silently "$PROGRAM/uninstall.exe"
        [ "$(users_path)" = "$path" ] || fail "a PATH of ${#path} characters has changed"
    done
    passed "installing twice and uninstalling leaves a short or a long PATH as it was"
}

rm -rf "$WINEPREFIX"
cp -a "$WORK/wine" "$WINEPREFIX"
on_a_desktop 'play; uninstall; spare_the_path'
