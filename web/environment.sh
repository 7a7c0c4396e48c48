# Sourced by the scripts of the web build: its folders, and Emscripten on the PATH.
source "$root/.ci/packages.sh"
web=$root/build-web
# The compiler and Qt are kept outside the checkout, so that every clone can share them.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/nqueens-web
export EMSDK=$tools/emsdk
export PATH=$PATH:$tools/compiler/bin
export EM_LLVM_ROOT=$tools/compiler/bin EM_BINARYEN_ROOT=$tools/compiler EM_NODE_JS=$tools/compiler/bin/node
export EM_CACHE=$tools/emscripten-cache EMSDK_PYTHON=$tools/compiler/bin/python3

# Installs Emscripten, and Qt for this machine. Its tools must be of the version that is built.
need_web_compiler() {
    local pair
    for pair in compiler:emscripten=3.1.58 host:qt6-main=6.8.2; do
        [[ -d $tools/${pair%:*}/conda-meta ]] || "$(conda_tool)" create --yes --quiet \
            --prefix "$tools/${pair%:*}" --override-channels -c conda-forge "${pair#*:}" >&2
    done
}
