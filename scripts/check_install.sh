#!/usr/bin/env bash
# Installs the last commit outside the checkout, in each way that a user can, and tries what was installed.
#
# The builds are debug builds, since it is the packaging that is on trial. They share one target folder: set
# CARGO_TARGET_DIR to keep it between runs.
set -euo pipefail

checkout=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$work/target} CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
mkdir -p "$CARGO_TARGET_DIR"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
libraries=(stepladder-{ladder,stairs,io,report,api,formats})

fail() {
  echo "check_install: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local text=$1 printed
  shift
  printed=$("$@") || fail "$* failed"
  [[ $printed == *"$text"* ]] || fail "$* did not print \"$text\", but: $printed"
}

try_command() {
  local stepladder=$1/bin/stepladder url=
  expect 'in 35 moves' "$stepladder" solve ladder.txt -o ladder.png
  [[ $(head -c 4 ladder.png | tail -c 3) == PNG ]] || fail 'ladder.png is not a PNG'
  rm ladder.png
  expect 'The minimum is 3 squares' "$stepladder" compose puzzle1.txt --goal nw
  expect '8->1' "$stepladder" stairs 2 6 8 9 16 21
  expect '= stepladder' "$stepladder" --quiet --mode gtp <<<name

  : >serve.log
  "$stepladder" serve --port 0 >serve.log &
  server=$!
  for _ in {1..100}; do
    url=$(grep -o 'http://[^ ]*' serve.log) && break
    sleep 0.1
  done
  [[ -n $url ]] || fail 'serve did not start'
  expect '<title>' curl --fail --silent --show-error --noproxy '*' "$url"
  expect 'import' curl --fail --silent --show-error --noproxy '*' "${url}js/main.js"
  kill "$server"
  server=
}

git clone --quiet "$checkout" "$work/clone"
mkdir "$work/home" "$work/packages"
cp "$work"/clone/examples/{ladder,puzzle1}.txt "$work/home"
cd "$work/home"

echo '== From the packages'
rm -f "$CARGO_TARGET_DIR"/package/*.crate
(cd "$work/clone" && cargo package --quiet --locked --no-verify --workspace --exclude=stepladder-{c,python,wasm})
patches=()
for name in stepladder "${libraries[@]}"; do
  folder=$work/packages/$name
  mkdir "$folder"
  # -m, since cargo would take the archive's old dates to mean that nothing has changed.
  tar -xzmf "$CARGO_TARGET_DIR/package/$name"-[0-9]*.crate -C "$folder" --strip-components 1
  [[ -f $folder/$(sed -n 's/^readme = "\(.*\)"/\1/p' "$folder/Cargo.toml") ]] || fail "$name lacks its README"
  [[ -s $folder/LICENSE-MIT && -s $folder/LICENSE-APACHE ]] || fail "$name lacks a licence"
  for unwanted in tests benches c docs fuzz python scripts .ci web/tests; do
    [[ ! -e $folder/$unwanted ]] || fail "$name includes $unwanted"
  done
  # The libraries are on no registry.
  [[ $name == stepladder ]] || patches+=(--config "patch.crates-io.$name.path='$folder'")
done
[[ -s $work/packages/stepladder/NOTICE ]] || fail "stepladder lacks the fonts' licence"
cargo install --quiet --locked --debug --path "$work/packages/stepladder" --root "$work/from-packages" "${patches[@]}"
try_command "$work/from-packages"

echo '== From a git URL'
cargo install --quiet --locked --debug --git "file://$work/clone" stepladder --root "$work/from-git"
try_command "$work/from-git"

echo '== From npm pack'
"$work/clone/scripts/check_npm.sh"

echo '== The C library'
(cd "$work/clone" && source .ci/tools && need cmake && need pkg-config && c/tests/installed.sh)

echo "== From Python's source package, by way of its wheel"
python3 -m venv "$work/venv"
python=$work/venv/bin/python
"$python" -m pip install --quiet build
"$python" -m build --sdist --outdir "$work/sources" "$work/clone" >/dev/null
rm -rf "$work/clone"
MATURIN_PEP517_ARGS='--profile dev' "$python" -m pip wheel --quiet --no-deps --wheel-dir "$work/wheels" "$work"/sources/*.tar.gz
"$python" -m pip install --quiet "$work"/wheels/*.whl
"$python" - <<'PYTHON'
from importlib.metadata import metadata

import stepladder

assert metadata("stepladder").json["description"].startswith("# stepladder")
assert stepladder.solve(stepladder.load("ladder.txt")).moves == 35
assert stepladder.compose(stepladder.load("puzzle1.txt"), "nw").minimum == 3
assert stepladder.stairs([2, 6, 8, 9, 16, 21]).best_move == (8, 1)
PYTHON

echo 'Every way of installing works.'
