#!/usr/bin/env bash
# Tries the last commit where there is only Python: from a clone, from a wheel and from a git URL.
# shellcheck source=tools/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
export TREE=$WORK/source

# The tree trusts the authorities that this machine trusts, in case a proxy stands before pip.
online() { inside "$TREE" PIP_CERT=/etc/authorities.crt "$@"; }

make_the_tree() {
    bare_debian "$TREE"
    cp /etc/ssl/certs/ca-certificates.crt "$TREE/etc/authorities.crt"
    inside "$TREE" sh -ec 'apt-get -qq update
        apt-get -qq install --no-install-recommends python3 git' >"$WORK/apt-source.log" 2>&1
    inside "$TREE" sh -c '! python3 -m ensurepip --version' 2>/dev/null || fail "it has venv"
    git clone --quiet "$ROOT" "$TREE/srv/trix"
}

# This much needs the network. Windows then open on a desktop that has none.
install_three_ways() {
    online python3 /srv/trix/tools/run.py --version >"$WORK/run.log" 2>&1 ||
        fail "tools/run.py cannot set up: see $WORK/run.log"
    passed "tools/run.py installs what it needs"
    "$PYTHON" -m build --no-isolation --outdir "$TREE/srv" "$TREE/srv/trix" >/dev/null 2>&1 ||
        fail "the wheel does not build"
    local wheel
    wheel=$(basename "$TREE"/srv/*.whl)
    install_outside wheel "/srv/$wheel"
    install_outside git git+file:///srv/trix
}

install_outside() {
    inside "$TREE" python3 -m venv "/opt/$1"
    online "/opt/$1/bin/pip" install --quiet "$2"
}

play_three_ways() {
    opens_one_window clone inside "$TREE" python3 /srv/trix/tools/run.py
    rm -rf "$TREE/srv/trix" # So that the other two cannot lean on it.
    for way in wheel git; do
        inside "$TREE" "/opt/$way/bin/trix" --self-test || fail "the self-test, from $way"
        passed "the self-test, installed from $way"
    done
}

make_the_tree
install_three_ways
on_a_desktop play_three_ways
