# Finds or installs the tools that build.sh needs. Written for bash 3.2, which macOS ships.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/carom
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
PATH=$PWD/node_modules/.bin:$PATH

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# Prints the path of the first of the given programs that exists.
first_program() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

need_node_modules() {
  have npm || fail "install Node.js 20 or later, with npm"
  node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' ||
    fail "Node.js is $(node --version); install version 20 or later"
  if [ "$1/package-lock.json" -nt "$1/node_modules/.package-lock.json" ]; then
    # Without scripts, because our own `prepare` script is this build.
    (cd "$1" && npm ci --ignore-scripts --include=dev >&2)
  fi
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  local prefix=$CACHE/rust-$CONDA_RUST
  has_wasm_target && return
  if [ ! -d "$prefix/lib/rustlib/$WASM_TARGET" ]; then
    have rustup && rustup target add "$WASM_TARGET" && has_wasm_target && return
    have micromamba ||
      fail "install Rust with rustup, then run: rustup target add $WASM_TARGET"
    micromamba create -y -q -p "$prefix" -c conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
  fi
  PATH=$prefix/bin:$PATH
}

check_rust_version() {
  local least found
  least=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
  found=$(rustc --version | awk '{ print $2 }')
  [ "$(printf '%s\n' "$least" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)" = "$least" ] ||
    fail "Rust is $found; install version $least or later (with rustup: rustup update)"
}

# Takes a program of scripts/tools, and cargo's options for it. A change to that folder builds it anew.
need_tool() {
  local prefix
  prefix=$CACHE/tools-$(cat scripts/tools/{Cargo.*,*.rs} | cksum | cut -d' ' -f1)
  PATH=$prefix/bin:$PATH
  [ -x "$prefix/bin/$1" ] && return
  echo "Installing $1 in $CACHE; this takes up to a minute, once." >&2
  cargo install --locked --debug --no-track --path scripts/tools --root "$prefix" \
    --target-dir "${CARGO_TARGET_DIR:-target}/tools" --bin "$@"
}

need_chromium() {
  CHROMIUM=${CHROMIUM:-$(first_program chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "/Applications/Chromium.app/Contents/MacOS/Chromium")} ||
    fail "the tests need Chromium or Chrome: install it, or set CHROMIUM to its path"
  export CHROMIUM
}

need_drivers() {
  CHROMEDRIVER=${CHROMEDRIVER:-$(first_program chromedriver)} ||
    fail "the tests need chromedriver (Debian: chromium-driver; Homebrew: chromedriver)"
  local prefix=$CACHE/firefox
  if [ -z "${GECKODRIVER-}" ] && ! have geckodriver; then
    if [ ! -x "$prefix/bin/geckodriver" ]; then
      have micromamba || fail "the tests need Firefox and geckodriver: install both"
      micromamba create -y -q -p "$prefix" -c conda-forge firefox geckodriver
    fi
    PATH=$PATH:$prefix/bin
  fi
  GECKODRIVER=${GECKODRIVER:-$(first_program geckodriver)}
}
