# Each C or C++ engine, and its pkg-config module.
bound_engines = {
  'bullet': 'bullet',
  'cglm': 'cglm',
  'glm': 'glm',
  'imath': 'Imath',
  'ode': 'ode',
}

# Unless -Dadapters=true, an engine may be absent, and its adapter is built only when it is named.
foreach name, module : bound_engines
  engine_dep = dependency(
    module,
    method: 'pkg-config',
    include_type: 'system',
    required: get_option('adapters'),
  )
  programs = {'adapter': adapter_dep}
  if get_option('fuzz')
    programs += {'fuzzer': fuzzer_dep}
  endif
  foreach program, program_dep : engine_dep.found() ? programs : {}
    executable(
      name + '_' + program,
      files(name / 'binding.cpp'),
      cpp_args: '-DENGINE_VERSION="@0@"'.format(engine_dep.version()),
      dependencies: [program_dep, engine_dep],
      build_by_default: get_option('adapters'),
    )
  endforeach
endforeach
