# shellcheck shell=bash
# The Debian 12 packages that each job needs, and how to get them. The other scripts and the Dockerfile
# source it.

packages_for() {
  case $1 in
    core)
      echo g++ cmake ninja-build ccache pkgconf libasio-dev libflatbuffers-dev flatbuffers-compiler \
        libspdlog-dev libfmt-dev libcli11-dev libglm-dev libexpected-dev nlohmann-json3-dev libssl-dev \
        libutf8proc-dev libhwy-dev libsqlite3-dev libtomlplusplus-dev libwslay-dev libboost-dev \
        libqrcodegencpp-dev libmuparser-dev libfast-float-dev ;;
    web)
      # Node.js is often installed in another way, with an npm of its own that Debian's would displace.
      command -v npm >/dev/null || echo nodejs npm ca-certificates
      echo webp ;;
    viewer)
      echo libglfw3-dev python3-glad libimgui-dev libmd4c-dev libstb-dev libopenal-dev fonts-roboto-unhinted \
        libgl1 libgl1-mesa-dri ;;
    tests)
      echo catch2 libbenchmark-dev librapidcheck-dev libx11-dev openssl xvfb xdotool x11-xkb-utils chromium zbar-tools \
        firefox-esr webkit2gtk-driver iproute2 ;;
    package)
      echo dpkg-dev file ;;
    desk)
      echo xdg-utils ;;
    wasm)
      echo make tcl xz-utils ;;
    windows)
      echo g++-mingw-w64-x86-64-posix nsis icoutils librsvg2-bin zip ;;
    wine)
      echo wine wine64 unzip ;;
    coverage)
      echo gcovr ;;
    sanitize)
      echo clang-19 libclang-rt-19-dev llvm-19 ;;
    lint)
      echo git clang-format-19 clang-tidy-19 shellcheck dpkg-dev file lintian ;;
  esac
}

# missing_packages GROUP...: prints those that are not installed.
missing_packages() {
  local group package installed
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
  for group; do
    for package in $(packages_for "$group"); do
      grep -qxF "installed $package" <<<"$installed" || echo "$package"
    done
  done
}

# install_packages GROUP...: installs what is missing, and says so on standard error.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. tools/packages.sh lists what the build needs." >&2
    return
  fi
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install --no-install-recommends ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# has_packages GROUP: prints ON or OFF, for a CMake option.
has_packages() {
  if command -v dpkg-query >/dev/null && [[ -n $(missing_packages "$1") ]]; then echo OFF; else echo ON; fi
}

# configure_what_is_installed PRESET: configures a build of those parts whose packages are all here.
configure_what_is_installed() {
  cmake --preset "$1" -DPHYSROOM_WEB="$(has_packages web)" -DPHYSROOM_VIEWER="$(has_packages viewer)" \
    -DPHYSROOM_TESTS="$(has_packages tests)" >/dev/null
}
