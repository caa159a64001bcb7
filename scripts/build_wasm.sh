#!/usr/bin/env bash
# build_wasm.sh FILE [FEATURE]: builds a WebAssembly module, for the site or the npm package.
set -euo pipefail

target=wasm32-unknown-unknown
root=$(cd "$(dirname "$0")/.." && pwd)

if [[ ! -d $(cd "$root" && rustc --print target-libdir --target $target) ]]; then
  echo "Rust lacks the target $target. Add it with: rustup target add $target" >&2
  exit 1
fi
folder=${CARGO_TARGET_DIR:-$root/target}
cargo build --locked --manifest-path "$root/wasm/Cargo.toml" --target-dir "$folder" --target $target --profile wasm \
  --features "${2:-}"
install -m 644 "$folder/$target/wasm/stepladder_wasm.wasm" "$1"
