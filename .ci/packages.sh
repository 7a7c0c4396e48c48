# Sourced by ./run and the scripts beside it: what a build needs, and how to get it.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins qt6-wayland libgl-dev
    qt6-l10n-tools libhwy-dev libcgif-dev libzip-dev libseccomp-dev fonts-dejavu-core)
# Node from elsewhere brings an npm of its own, with which Debian's conflicts.
command -v npm >/dev/null || build_packages+=(npm)

has() {
    command -v "$1" >/dev/null
}

is_debian() {
    has apt-get && has dpkg-query
}

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$1" 2>/dev/null) == ii* ]]
}

need_packages() {
    is_debian || return 0
    local package missing=() sudo=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing missing packages${sudo[*]:+ with sudo (NQ_CONDA=1 ./run needs no root)}: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -q >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}

name_packages() {
    cat >&2 <<'END'
The build could not be set up. If a tool or a library is missing, get them all with one of these:
  anywhere   NQ_CONDA=1 ./run      (with micromamba, mamba or conda; needs no root)
  Homebrew   brew install cmake ninja qt highway cgif libzip node
  Fedora     sudo dnf install gcc-c++ cmake ninja-build qt6-qtbase-devel qt6-linguist qt6-qtwayland highway-devel libcgif-devel libzip-devel libseccomp-devel npm
  Arch       sudo pacman -S --needed gcc cmake ninja qt6-base qt6-tools qt6-wayland highway libcgif libzip libseccomp npm
END
}

# get_debian_sources RELEASE PACKAGE... unpacks them here. It has lists of its own, so that the
# machine's stay as they are.
get_debian_sources() {
    local own=(-q -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD")
    mkdir -p lists/partial
    apt-get indextargets --format "deb-src \$(REPO_URI) $1 main" 'Identifier: Packages' 'Label: Debian' |
        sort -u >sources.list
    apt-get "${own[@]}" update
    apt-get "${own[@]}" source "${@:2}"
}

conda_tool() {
    command -v micromamba mamba conda | head -n 1 | grep . ||
        { echo "This needs micromamba, mamba or conda on the PATH." >&2 && return 2; }
}

# Runs a command in the environment of environment.yml, which is made in build-conda/ when it has changed.
in_conda() {
    local tool prefix=$root/build-conda/environment wanted=$root/build-conda/environment.yml
    tool=$(conda_tool) || return
    if [[ ! $prefix/made -nt $root/environment.yml ]]; then
        mkdir -p "$root/build-conda"
        grep -v "$([[ $OSTYPE == linux* ]] && echo '^$' || echo 'Linux only')" "$root/environment.yml" >"$wanted"
        "$tool" env create --yes --prefix "$prefix" --file "$wanted" >&2
        touch "$prefix/made"
    fi
    if [[ $tool == */conda ]]; then
        "$tool" run --no-capture-output --prefix "$prefix" "$@"
    else
        "$tool" run --prefix "$prefix" "$@"
    fi
}
