#!/usr/bin/env bash
# Installs the library as the manual says, moves the prefix, and uses it in each way that a C or C++ project can.
# It needs CMake, pkg-config, and compilers with the address sanitiser. The library is a debug build.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
cargo_folder=$(cd "$root" && realpath -m "${CARGO_TARGET_DIR:-target}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
strict=(-Wall -Wextra -Wconversion -pedantic -Werror)
sanitised=('-fsanitize=address,undefined' -fno-sanitize-recover=all)
building=(-DSTEPLADDER_PROFILE=dev "-DSTEPLADDER_TARGET_DIR=$cargo_folder")

cp "$root/docs/c.md" current.md
(cd "$root" && source .ci/tools && released docs/c.md) >released.md

# block LANGUAGE N [PAGE]: the Nth block in that language, in the manual's page on C.
block() {
  awk -v fence="\`\`\`$1" -v wanted="$2" '/^```$/ { inside = 0 } inside; $0 == fence { inside = ++seen == wanted }' \
    "${3:-current.md}" | grep ''
}

cmake -S "$root/c" -B build "${building[@]}" -DCMAKE_INSTALL_LIBDIR=lib >/dev/null
cmake --build build >/dev/null
cmake --install build --prefix first >/dev/null
mv first prefix
export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig

echo '== The header alone'
"${CC:-cc}" -std=c99 "${strict[@]}" -fsyntax-only -x c prefix/include/stepladder.h
"${CXX:-c++}" -std=c++11 "${strict[@]}" -fsyntax-only -x c++ prefix/include/stepladder.h

echo "== The C of the released manual and of today's, with pkg-config"
read -ra shared <<<"$(pkg-config --cflags --libs stepladder)"
read -ra static <<<"$(pkg-config --cflags --libs --static stepladder)"
for page in released.md current.md; do
  for number in 1 2; do
    block c $number $page >example$number.c
    "${CC:-cc}" -std=c99 "${strict[@]}" "${sanitised[@]}" example$number.c "${shared[@]}" -o example
    LD_LIBRARY_PATH=prefix/lib ./example | diff <(block output $number $page) -
  done
done
"${CC:-cc}" example1.c "${static[@]/#-lstepladder/-l:libstepladder.a}" -o example
./example | diff <(block output 1) -

echo '== The C++ example, with find_package and the address sanitiser'
cmake -S "$root/c/examples" -B replay "-DCMAKE_PREFIX_PATH=$work/prefix" \
  "-DCMAKE_CXX_FLAGS=${strict[*]} ${sanitised[*]}" >/dev/null
cmake --build replay --parallel 2 >/dev/null
for program in replay replay_shared; do
  (cd "$root" && "$work/replay/$program" examples/club.sgf examples/game.sgf) | diff <(block text 1) -
done

echo "== The release's archive"
"$root/scripts/pack_c.sh" stepladder-c.tar.gz "${building[@]}" >/dev/null

echo '== Other toolchains'
cmake -P "$root/c/tests/targets.cmake"
# refused TEXT FLAG...: CMake will not configure with those flags, and says why.
refused() {
  local text=$1 said
  shift
  if said=$(cmake -S "$root/c" -B "$(mktemp -d -p .)" "$@" 2>&1); then return 1; fi
  tr -s ' \n' ' ' <<<"$said" | grep -F "$text" >/dev/null
}
refused 'No Rust target is known for Haiku' -DCMAKE_SYSTEM_NAME=Haiku -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
refused 'rustup target add m68k-unknown-linux-gnu' -DSTEPLADDER_RUST_TARGET=m68k-unknown-linux-gnu

echo '== With add_subdirectory'
mkdir engine
cat >engine/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.19)
project(engine LANGUAGES C)
add_subdirectory("$root/c" stepladder)
add_executable(engine ../example1.c)
target_link_libraries(engine PRIVATE stepladder::static)
END
cmake -S engine -B engine/build "${building[@]}" >/dev/null
cmake --build engine/build --target engine >/dev/null
engine/build/engine | diff <(block output 1) -
