# shellcheck shell=bash
# Gets the libraries for a build for another system. The scripts tools/windows and tools/standalone source it.
# Everything is kept in the user's cache, outside the project, and is fetched only once.

cross_cache=${XDG_CACHE_HOME:-$HOME/.cache}/physroom-cross
# What both builds compile.
# shellcheck disable=SC2034 # the scripts use it
shared_sources=(fmtlib highway muparser spdlog utf8proc)

# link_headers: makes a folder of the libraries that are only headers. A cross compiler must not see the rest of
# /usr/include, which is for Linux.
link_headers() {
  mkdir -p "$cross_cache/include"
  ln -sfn -t "$cross_cache/include" \
    /usr/include/{asio,asio.hpp,boost,CLI,fast_float,flatbuffers,glm,nlohmann,tl,toml++}
}

# fetch_sources NAME...: unpacks the upstream archive of each Debian source package. The machine's release of Debian
# fixes the versions, so they are those of the Linux build. APT's own lists and settings are left alone.
fetch_sources() {
  local apt=$cross_cache/apt name is_current=
  local options=(-qq -o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt" -o "APT::Sandbox::User=$(id -un)")
  for name; do
    [[ ! -d $cross_cache/source/$name ]] || continue
    if [[ -z $is_current ]]; then
      mkdir -p "$apt/lists/partial" "$cross_cache/source"
      # shellcheck disable=SC2016 # these variables are APT's
      apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Label: Debian' |
        sort -u >"$apt/sources.list"
      apt-get "${options[@]}" update
      is_current=yes
    fi
    echo "Fetching the source of $name" >&2
    rm -rf "$apt/unpacking"
    mkdir -p "$apt/unpacking/$name"
    (cd "$apt/unpacking" && apt-get "${options[@]}" source --tar-only "$name" >/dev/null)
    tar -xf "$apt/unpacking/$name"_*.orig.tar.[gxb]z* -C "$apt/unpacking/$name" --strip-components=1 --no-same-owner
    mv "$apt/unpacking/$name" "$cross_cache/source/"
  done
}

# fetch_conda PLATFORM PACKAGE=VERSION...: installs these from conda-forge, and prints the folder.
fetch_conda() {
  local folder
  folder=$cross_cache/$(tr '= ' '--' <<<"$*")
  if [[ ! -e $folder/.complete ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This build needs micromamba, to get ${*:2} from conda-forge. Debian has no package of it." >&2
      return 1
    fi
    rm -rf "$folder"
    micromamba create --yes --prefix "$folder" --platform "$1" --override-channels --channel conda-forge "${@:2}" >&2 ||
      return 1
    touch "$folder/.complete"
  fi
  echo "$folder"
}
