# Sourced by the scripts of the web build: its folders, and Emscripten on the PATH.
source "$root/.ci/packages.sh"
web=$root/build-web
# The compiler and Qt are kept outside the checkout, so that every clone can share them.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/nqueens-web
export EMSDK=$tools/emsdk
export PATH=$PATH:$tools/compiler/bin
export EM_LLVM_ROOT=$tools/compiler/bin EM_BINARYEN_ROOT=$tools/compiler EM_NODE_JS=$tools/compiler/bin/node
export EM_CACHE=$tools/emscripten-cache EMSDK_PYTHON=$tools/compiler/bin/python3

# need_tool NAME PACKAGE installs a package of conda-forge in that folder of the cache.
need_tool() {
    [[ -d $tools/$1/conda-meta ]] ||
        "$(conda_tool)" create --yes --quiet --prefix "$tools/$1" --override-channels -c conda-forge "$2" >&2
}

# Qt's tools for this machine must be of the version that is built for the browser.
need_web_compiler() {
    need_tool compiler emscripten=3.1.58
    need_tool host qt6-main=6.8.2
}
