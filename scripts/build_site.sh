#!/usr/bin/env bash
# build_site.sh DIR: writes the page as static files, which need no server but one that hands out files.
set -euo pipefail

if (($# != 1)) || [[ $1 == -* ]]; then
  echo 'usage: scripts/build_site.sh DIR' >&2
  exit 2
fi
site=$1
root=$(cd "$(dirname "$0")/.." && pwd)
earlier=$(grep -Eso -m 1 'build-[0-9a-f]{12}' "$site/offline.js" || true)
if [[ -z $earlier && (-e $site/index.html || -e $site/offline.js) ]]; then
  echo "$site holds another site, which this one would overwrite. Choose another folder." >&2
  exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$root/web/page" "$work/build"
cp -R "$root/web/site/js" "$work/build"
find "$work/build" -name '*.d.ts' -delete
"$root/scripts/build_wasm.sh" "$work/build/first-screen.wasm" first-screen
"$root/scripts/build_wasm.sh" "$work/build/stepladder.wasm"
list() { (cd "$work/build" && find . -type f | cut -c 3- | LC_ALL=C sort); }
build=build-$(cd "$work/build" && { list; list | xargs cat; } | git hash-object --stdin | cut -c 1-12)
mv "$work/build/index.html" "$work"
files=$(list | sed "s/.*/'&',/" | tr -d '\n')

# A static host sends no policy of ours, so the page states it.
policy="default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:;"
policy+=" connect-src 'self'; base-uri 'none'; form-action 'none'"

mkdir -p "$site"
[[ -z $earlier ]] || rm -rf "${site:?}/$earlier"
cp -R "$work/build" "$site/$build"
sed -E -e "s! (href|src)=\"([^\"#:]+)\"! \1=\"$build/\2\"!g" \
  -e "s!<meta charset=[^>]*>!&<meta http-equiv=\"content-security-policy\" content=\"$policy\">!" \
  "$work/index.html" >"$site/index.html"
sed -e "s!^const BUILD = .*!const BUILD = '$build';!" -e "s!^const FILES = .*!const FILES = [$files];!" \
  "$root/web/site/offline.js" >"$site/offline.js"
echo "The site is in $site." >&2
