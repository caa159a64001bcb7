#!/usr/bin/env bash
# build_wasm.sh FILE: builds the WebAssembly module of the site and the npm package, and refuses one that is too large.
set -euo pipefail

max_gzipped=1200000
target=wasm32-unknown-unknown
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ ! -d $(cd "$root" && rustc --print target-libdir --target $target) ]]; then
  echo "Rust lacks the target $target. Add it with: rustup target add $target" >&2
  exit 1
fi
folder=${CARGO_TARGET_DIR:-$root/target}
cargo build --locked --manifest-path "$root/wasm/Cargo.toml" --target-dir "$folder" --target $target --profile wasm
module=$folder/$target/wasm/stepladder_wasm.wasm

gzipped=$(($(gzip -c "$module" | wc -c)))
echo "The module has $gzipped bytes gzipped, and may have $max_gzipped." >&2
((gzipped <= max_gzipped)) || exit 1
install -m 644 "$module" "$1"
