#!/usr/bin/env bash
# linux.sh FOLDER: tries the .deb and the portable archive that are in that folder.
# shellcheck source=tools/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
PACKAGES=$(readlink -f "${1:?name the folder that has the packages}")
export TREE=$WORK/deb

install_the_deb() {
    bare_debian "$TREE"
    cp "$PACKAGES"/*.deb "$TREE/tmp/trix.deb"
    inside "$TREE" sh -ec 'apt-get -qq update
        apt-get -qq install --no-install-recommends /tmp/trix.deb' >"$WORK/apt.log" 2>&1 ||
        fail "the .deb does not install: see $WORK/apt.log"
    inside "$TREE" sh -c '! command -v python3' || fail "the tree has Python"
    # Plugins too: nothing here would load Wayland's.
    if inside "$TREE" env LD_LIBRARY_PATH=/usr/lib/trix/_internal \
        find /usr/lib/trix -type f -name '*.so*' -exec ldd {} + | grep 'not found'; then
        fail "a library is missing"
    fi
    desktop-file-validate "$TREE/usr/share/applications/trix.desktop"
    inside "$TREE" useradd --create-home player
    write_a_record "$TREE/tmp/لعبة.trix"
    passed "the .deb installs where there is no Python, with every library that it links"
}

as_player() {
    inside "$TREE" setpriv --reuid player --regid player --clear-groups env HOME=/home/player "$@"
}

run_the_deb() {
    as_player trix score /tmp/لعبة.trix --json | grep '"finished": true' || fail "trix score"
    as_player trix arena --hero 'trix bot --level easy' --field normal --games 4 --json
    as_player trix review /tmp/لعبة.trix --seat 0 --worlds 8 | grep '^Seat 0' || fail "trix review"
    passed "subcommands, with the arena's and the review's workers"
    takes_its_children trix as_player trix review /tmp/لعبة.trix --worlds 4096
    opens_one_window deb as_player trix /tmp/لعبة.trix
    self_test_with_a_sound_card
}

# Without one, the self-test would also pass a bundle that cannot make a sound.
self_test_with_a_sound_card() {
    local server=tcp:127.0.0.1 report
    HOME=$WORK pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -L module-null-sink \
        -L 'module-native-protocol-tcp listen=127.0.0.1 auth-anonymous=1' >/dev/null 2>&1 &
    HOME=$WORK eventually pactl --server $server info
    report=$(as_player PULSE_SERVER=$server trix --self-test) || fail "the self-test: $report"
    [[ $report != *"no audio"* ]] || fail "the game finds no sound card"
    passed "the .deb's self-test, with a sound card"
}

run_the_archive() {
    local folder=/home/player/ألعاب
    as_player mkdir "$folder"
    as_player tar -x --strip-components 1 -C "$folder" < <(xz -dc "$PACKAGES"/*.tar.xz)
    opens_one_window archive as_player "$folder/trix" --lang ar
    as_player LANG=C "$folder/trix" --self-test || fail "the archive's self-test"
    eventually is_gone trix # Python's resource tracker ends a moment after its parent.
    if pgrep --list-full --uid "$(as_player id -u)"; then fail "a process is left"; fi
    passed "the archive's self-test from $folder, and no process left"

    local entry=$TREE/home/player/.local/share/applications/trix.desktop
    as_player "$folder/add-to-menu.sh"
    desktop-file-validate "$entry"
    as_player "$folder/add-to-menu.sh" --remove
    [ ! -e "$entry" ] || fail "the menu entry is left"
    passed "the archive adds its menu entry, and removes it"
}

export PACKAGES
install_the_deb
on_a_desktop run_the_deb
inside "$TREE" dpkg --purge trix-desktop >/dev/null
[ ! -e "$TREE/usr/lib/trix" ] || fail "removing the .deb leaves files"
on_a_desktop run_the_archive
