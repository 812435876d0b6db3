# Sourced by the other scripts. `set_up_for TARGET` makes `cargo --target TARGET` build, and run through
# an emulator, on Debian or Ubuntu. It takes the target's standard library from rustup, or else conda-forge.

install_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Options for `cargo build` and its like.
cross_options=()

# Puts a toolchain made of these packages first on PATH. It may be older than the one that Cargo.toml asks for.
use_conda_forge() {
  toolchain=$PWD/target/toolchains/$1
  shift
  [ -x "$toolchain/bin/cargo" ] || micromamba create -y -q -p "$toolchain" -c conda-forge "$@" >&2
  PATH=$toolchain/bin:$PATH
  cross_options=(--ignore-rust-version)
}

set_up_for() {
  case $1 in
  aarch64-unknown-linux-gnu)
    install_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
    rustup target add "$1" 2>/dev/null || use_conda_forge arm rust=1.94.0 "rust-std-$1"
    ;;
  x86_64-pc-windows-gnu)
    install_packages gcc-mingw-w64-x86-64-win32 wine wine64
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine WINEDEBUG=-all WINEPREFIX=$PWD/target/wine AWS_LC_SYS_PREBUILT_NASM=1
    rustup target add "$1" 2>/dev/null || build_std_for_windows
    # Rust's standard library needs a function that Wine has only from version 9.
    export WINEPATH=$PWD/target/wine-extras
    mkdir -p "$WINEPATH"
    x86_64-w64-mingw32-gcc -shared -o "$WINEPATH/bcryptprimitives.dll" -x c - -ladvapi32 <<<'
      unsigned char SystemFunction036(void *, unsigned long);
      int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }'
    ;;
  esac
}

# For a target whose standard library conda-forge lacks, or has only for too old a Rust.
build_std() {
  use_conda_forge with-source rust=1.96.0 rust-src=1.96.0
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}

build_std_for_windows() {
  build_std
  local lib=$toolchain/lib/rustlib/x86_64-pc-windows-gnu/lib part
  mkdir -p "$lib"
  for part in rsbegin rsend; do
    rustc --target x86_64-pc-windows-gnu --emit=obj -o "$lib/$part.o" "$toolchain/lib/rustlib/src/rust/library/rtstartup/$part.rs" 2>/dev/null
  done
}
