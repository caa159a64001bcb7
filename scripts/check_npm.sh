#!/usr/bin/env bash
# Packs the npm package, installs it outside the checkout, and tests it there: in Node, and under Vite in Chromium.
set -euo pipefail

CHECKOUT=$(cd "$(dirname "$0")/.." && pwd)
export CHECKOUT
[[ -z ${CARGO_TARGET_DIR:-} ]] || CARGO_TARGET_DIR=$(realpath "$CARGO_TARGET_DIR")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

(cd "$CHECKOUT/npm" && npm pack --silent --pack-destination "$work")
cd "$work"
echo '{ "type": "module" }' >package.json
npm install --silent --ignore-scripts ./stepladder-*.tgz typescript@5 vite@7 playwright-core@1
for file in README.md LICENSE-MIT LICENSE-APACHE; do
  [[ -s node_modules/stepladder/$file ]] || { echo "the package lacks $file" >&2; exit 1; }
done
cp "$CHECKOUT"/npm/{test,vite.test}.js .
(cd "$CHECKOUT" && source .ci/tools && released docs/javascript.md) >released.md
node --test --test-reporter spec test.js vite.test.js
