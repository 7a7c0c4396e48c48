# All that a build needs, without root. NQ_CONDA=1 ./run makes this environment and uses it.
name: nqueens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.22
  - ninja
  - qt6-main>=6.4
  - libhwy
  - libzip
  - nodejs
  - libseccomp  # Linux only
  - libgl-devel  # Linux only
