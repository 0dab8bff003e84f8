#!/usr/bin/env bash
# Installs the committed tree in both of the ways that a user might, and checks that each program,
# alone in an empty folder, serves every game and the web page.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
# Shared with the checkout, so that the dependencies are not built again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}

expect() {
    grep -q -- "$2" <<<"$1" || { echo "expected '$2' in: $1" >&2; exit 1; }
}

check() {
    local folder=$1 port page replies
    cd "$folder/bin"
    expect "$(./recess --version)" '^recess [0-9]'
    expect "$(./recess --help)" '--max-connections'
    ./recess --bind 127.0.0.1 --port 0 --data "$folder/data" >"$folder/banner" &
    server=$!
    until grep -qs 'Ctrl-C' "$folder/banner"; do kill -0 "$server" && sleep 0.1; done
    port=$(sed -n 's/^listening on .*://p' "$folder/banner")
    page=$(grep -o 'http://.*' "$folder/banner")

    exec 3<>"/dev/tcp/127.0.0.1/$port"
    printf '%s\n' 'MODE bot' 'JOIN mastermind secret=4921' 'GUESS 4921' \
        'JOIN verbosity solo=yes turns=2 lang=it' GIVEUP GIVEUP \
        'JOIN sharo bots=3 start=B2,E5,H8,B8' 'MOVE D4' QUIT >&3
    replies=$(cat <&3)
    expect "$replies" '^END game=mastermind result=win'
    expect "$replies" '^END game=verbosity'
    expect "$replies" '^ROUND round=2'
    expect "$(curl -fsS --noproxy '*' "$page/")" '<script type="module"'

    kill "$server"
    wait "$server"
    server=
    echo "ok: $(basename "$folder")"
}

cd "$root"
cargo package --quiet --locked --allow-dirty --no-verify
version=$(cargo pkgid | sed 's/.*[#@]//')
tar -xzf "$CARGO_TARGET_DIR/package/recess-$version.crate" -C "$work"
cargo install --quiet --locked --debug --path "$work/recess-$version" --root "$work/from-crate"
rm -r "$work/recess-$version"
cargo install --quiet --locked --debug --git "file://$root" --root "$work/from-git" recess

check "$work/from-crate"
check "$work/from-git"
