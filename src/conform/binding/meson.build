# Nothing here is built until something links with it.
binding_lib = static_library(
  'binding',
  files(
    'detail/inspector.cpp',
    'detail/mapping.cpp',
    'detail/signature.cpp',
  ),
  dependencies: conform_dep,
  build_by_default: false,
)
binding_dep = declare_dependency(link_with: binding_lib, dependencies: conform_dep)

adapter_lib = static_library(
  'adapter',
  files('adapter.cpp'),
  dependencies: binding_dep,
  build_by_default: false,
)
adapter_dep = declare_dependency(link_with: adapter_lib, dependencies: binding_dep)
meson.override_dependency('plumbline-adapter', adapter_dep)

fuzzer_lib = static_library(
  'fuzzer',
  files('fuzzer.cpp'),
  dependencies: binding_dep,
  build_by_default: false,
)
fuzzer_dep = declare_dependency(
  link_whole: fuzzer_lib,
  dependencies: binding_dep,
  compile_args: fuzz_engine == '' ? ['-fsanitize=fuzzer-no-link'] : [],
  link_args: fuzz_link_args,
)
meson.override_dependency('plumbline-fuzzer', fuzzer_dep)

# A parent project need not have these two unless it asks for the assertion.
if get_option('tests') or meson.is_subproject()
  needed = get_option('tests')
  rapidcheck_dep = dependency(
    'rapidcheck',
    method: 'cmake',
    include_type: 'system',
    required: needed,
  )
  assertion_deps = [dependency('gtest', include_type: 'system', required: needed), rapidcheck_dep]
  if assertion_deps[0].found() and assertion_deps[1].found()
    assertion_lib = static_library(
      'assertion',
      files(
        'assertion.cpp',
        'detail/falsify.cpp',
      ),
      dependencies: [binding_dep, assertion_deps],
      build_by_default: false,
      # The time goes into the engine and the oracle, and RapidCheck is slow to optimise.
      override_options: ['optimization=0'],
    )
    assertion_dep = declare_dependency(
      link_with: assertion_lib,
      dependencies: [binding_dep, assertion_deps],
    )
    meson.override_dependency('plumbline-gtest', assertion_dep)
  endif
endif
