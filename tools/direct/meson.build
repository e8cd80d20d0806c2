# Programs that call an engine without its adapter, for reproduce.py.
foreach name : ['bullet', 'embree', 'fcl', 'ode']
  if engine_deps[name].found()
    executable(
      name + '_direct',
      files(name + '.cpp'),
      cpp_args: our_standard,
      include_directories: root_includes,
      dependencies: [
        engine_deps[name],
        dependency('fmt', include_type: 'system'),
        dependency('simdjson', include_type: 'system'),
      ],
      build_by_default: false,
    )
  endif
endforeach
