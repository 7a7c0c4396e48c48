# Sourced by the scripts of the web build: its folder, and Emscripten on the PATH.
source "$root/.ci/packages.sh"
web=$root/build-web
export EMSDK=$web/emsdk
export PATH=$PATH:$web/compiler/bin
export EM_LLVM_ROOT=$web/compiler/bin EM_BINARYEN_ROOT=$web/compiler EM_NODE_JS=$web/compiler/bin/node
export EM_CACHE=$web/emscripten-cache EMSDK_PYTHON=$web/compiler/bin/python3
