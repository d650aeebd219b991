# Compiles the engine to build/wasm/: carom.js (bindings) and packed.js (the module, as text).

build_wasm() {
  local compiled=${CARGO_TARGET_DIR:-target}/$WASM_TARGET/release/carom.wasm
  local out=build/wasm stamp
  # What is left of the source paths in panic messages must not be those of the machine that built them.
  cargo build --locked --release --lib --target "$WASM_TARGET" --config \
    "target.$WASM_TARGET.rustflags = [
      '--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo',
      '--remap-path-prefix=$(rustc --print sysroot)=rust',
      '--remap-path-prefix=$PWD=carom',
    ]"

  stamp=$(cat "$compiled" scripts/wasm.sh scripts/tools/{Cargo.*,*.rs} \
    scripts/{drop-panic-messages,pack-wasm}.ts | cksum)
  [ -f "$out/stamp" ] && [ "$(cat "$out/stamp")" = "$stamp" ] && return
  rm -rf "$out"
  write-bindings "$compiled" "$out"
  tsx scripts/drop-panic-messages.ts "$out/carom_bg.wasm"
  # Large functions stay apart, so that a JavaScript engine can optimise them in the middle of a call.
  # The lowest kilobyte is the far end of the stack. Knowing it unused lets loads take their offsets in.
  # Functions with like names have like code, which compresses better side by side.
  wasm-opt -O3 -O3 --reorder-functions-by-name --flexible-inline-max-function-size=0 \
    --one-caller-inline-max-function-size=30 --low-memory-unused \
    --strip-debug --strip-producers "$out/carom_bg.wasm" -o "$out/optimised.wasm"
  tsx scripts/pack-wasm.ts "$out/optimised.wasm" "$out/packed"
  echo "$stamp" >"$out/stamp"
}
