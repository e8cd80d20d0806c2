plumbline_sources = files(
  'vec3.cpp',
)

plumbline_lib = static_library(
  'plumbline',
  plumbline_sources,
  include_directories: source_includes,
  # Nothing reads errno, and without it a square root is one instruction.
  cpp_args: ['-fno-math-errno'],
)

plumbline_dep = declare_dependency(link_with: plumbline_lib, include_directories: source_includes)
