# What `make web` installs. Emscripten and Python must be those that the Pyodide of package.json was built with.
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - python=3.13
  - nodejs=26
  - resvg=0.47.0
