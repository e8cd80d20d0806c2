support_lib = static_library(
  'support',
  files('support.cpp'),
  cpp_args: '-DPLUMBLINE_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  dependencies: [conform_dep, gtest_dep],
  override_options: unoptimised,
)
support_dep = declare_dependency(link_with: support_lib, dependencies: [conform_dep, gtest_dep])
