# Emscripten builds these files, by CMakeLists.txt. This target only gives clang-tidy their flags.
static_library(
  'playground',
  files(
    'browser/encoding.cpp',
    'case_text.cpp',
    'drawing.cpp',
    'entry.cpp',
    'examine.cpp',
    'expectation.cpp',
    'files.cpp',
    'handles.cpp',
    'signatures.cpp',
  ),
  dependencies: conform_deps,
  build_by_default: false,
)
