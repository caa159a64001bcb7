#!/usr/bin/env bash
# pack_c.sh ARCHIVE [CMAKE_FLAG...]: packs the C library as a .tar.gz or .zip, and builds and runs an example from that.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$(dirname "${1:?name the archive to write}")"
archive=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
shift
case $archive in
  *.tar.gz) name=$(basename "$archive" .tar.gz) packing=(czf "$archive") ;;
  *.zip) name=$(basename "$archive" .zip) packing=(cf "$archive" --format=zip) ;;
  *) echo "pack_c: $archive must end in .tar.gz or .zip" >&2 && exit 2 ;;
esac
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake -S "$root/c" -B build -DCMAKE_INSTALL_LIBDIR=lib "$@"
cmake --build build --config Release
cmake --install build --config Release --prefix "$work/$name"
cmake -E tar "${packing[@]}" "$name"
rm -rf build "$name"

mkdir unpacked
(cd unpacked && cmake -E tar xf "$archive")
cmake -S "$root/c/examples" -B replay "-DCMAKE_PREFIX_PATH=$work/unpacked/$name" \
  -DCMAKE_BUILD_TYPE=Release "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=$work/programs"
cmake --build replay --config Release
for program in replay replay_shared; do
  # Windows looks for the shared library on the PATH.
  PATH=$work/unpacked/$name/bin:$PATH "programs/$program" "$root/examples/club.sgf" | grep '115 ladders'
done
