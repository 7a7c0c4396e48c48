# Sourced by ./run and .ci/run: the Debian packages that a build needs, and how to get them.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins libgl-dev qt6-svg-dev
    qt6-l10n-tools libhwy-dev libcgif-dev fonts-dejavu-core)

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "$1" 2>/dev/null) == ii* ]]
}

need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -f $root/build/build.ninja ]]; then
            echo "This is not Debian or Ubuntu, so nothing is installed for you. The build needs a C++20" \
                "compiler, CMake 3.22, Ninja and Qt 6.4 (Widgets, Test and lrelease); Highway, Qt Svg and cgif are optional." >&2
        fi
        return
    fi
    local package missing=() sudo=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing missing packages${sudo[*]:+ with sudo}: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -q >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}" >&2
}
