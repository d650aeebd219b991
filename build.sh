#!/usr/bin/env bash
# Builds, serves, tests and benchmarks Carom. Tools that are missing go to one cache folder.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/toolchain.sh
source scripts/wasm.sh

# Each is run by the function test_<part>.
PARTS="lint browsers imports native wasm js"

usage() {
  cat <<USAGE
Usage: ./build.sh [command]

  (none)             build dist/
  serve [port]       build, then serve dist/ on 127.0.0.1 (default port: 8000)
  test [part ...]    build, then run every check, or only the parts named:
                     ${PARTS// /, }, or the path of a *.test.mjs file
  bench [args ...]   build, then compare with other engines (see: bench --help)
  bench lab [few heap gas]
                     build, then time the lab in usual scenes and ones ten times as large
  bench store [scenes hand-ins]
                     build, then time the page with a large store
  bench data [rows]  build, then time the page with a long table of measurements
  bench problems     build, then time the solving of worded problems
USAGE
}

refuse() {
  echo "build.sh: $1" >&2
  usage >&2
  exit 2
}

build() {
  need_node_modules .
  need_rust
  check_rust_version
  need_tool write-bindings
  build_wasm
  tsx scripts/pack-content.ts
  tsx scripts/bundle.ts
}

test_lint() {
  cargo fmt --check
  cargo fmt --check --manifest-path scripts/tools/Cargo.toml
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --all-targets --target "$WASM_TARGET" -- -D warnings
  biome check --error-on-warnings
  tsc
  tsc -p scripts
  need_node_modules benches
  tsc -p benches
}

test_browsers() {
  xargs tsx scripts/browsers/check.ts build/wasm/optimised.wasm <build/bundled-files.txt
}

test_imports() {
  depcruise www
}

test_native() {
  cargo test --locked
}

test_wasm() {
  need_drivers
  need_tool wasm-bindgen-test-runner --features wasm-bindgen-cli
  export WASM_BINDGEN_TEST_TIMEOUT=300
  local run=(cargo test --locked --target "$WASM_TARGET" --tests)
  env -u GECKODRIVER CHROMEDRIVER="$CHROMEDRIVER" "${run[@]}"
  env -u CHROMEDRIVER GECKODRIVER="$GECKODRIVER" "${run[@]}"
}

# Two files at a time: most start a browser, and spend much of their time waiting for it.
run_test_files() {
  need_chromium
  node --import tsx --test --test-concurrency=2 --test-timeout=900000 --test-reporter=spec "$@"
}

test_js() {
  local files=() file
  while read -r file; do files+=("$file"); done < <(find tests -name '*.test.mjs' | sort -r)
  run_test_files "${files[@]}"
}

is_part() {
  [[ " $PARTS " == *" $1 "* ]]
}

# The compiler and the browsers each leave a core idle much of the time, so they run side by side.
run_all_parts() {
  local log=build/other-parts.log part status=0
  (for part in $PARTS; do [ "$part" = js ] || "test_$part"; done) >"$log" 2>&1 &
  local others=$!
  (test_js) &
  wait $! || status=1
  wait "$others" || status=1
  cat "$log"
  return $status
}

run_tests() {
  local part
  for part in "$@"; do
    is_part "$part" || [ -f "$part" ] || refuse "'$part' is neither a part of the tests nor a file"
  done
  build
  [ $# -gt 0 ] || run_all_parts
  for part in "$@"; do
    if is_part "$part"; then "test_$part"; else run_test_files "$part"; fi
  done
}

case ${1-} in
  "") build ;;
  serve)
    build
    exec node --import tsx scripts/serve.ts "${2-8000}"
    ;;
  test) run_tests "${@:2}" ;;
  bench)
    build
    if [[ ${2-} =~ ^(lab|store|data|problems)$ ]]; then
      need_chromium
      exec node --import tsx "benches/page/$2.ts" "${@:3}"
    fi
    need_node_modules benches
    exec node --import tsx benches/peers/run.ts "${@:2}"
    ;;
  help | -h | --help) usage ;;
  *) refuse "unknown command '$1'" ;;
esac
