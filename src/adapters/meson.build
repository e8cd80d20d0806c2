# Each C or C++ engine, and its pkg-config module.
bound_engines = {
  'bullet': 'bullet',
  'cglm': 'cglm',
  'fcl': 'fcl',
  'glm': 'glm',
  'imath': 'Imath',
  'ode': 'ode',
}

foreach name : get_option('engines')
  assert(name in bound_engines, 'engines: @0@ is none of @1@'.format(name, bound_engines.keys()))
endforeach

installed_adapters = []
engine_deps = {}

# fcl.pc asks for C++11, and a target's own arguments come after a dependency's.
our_standard = '-std=c++20'

# An engine that no option asks for may be absent, and its adapter is built only when it is named.
foreach name, module : bound_engines
  wanted = get_option('adapters') or name in get_option('engines')
  engine_dep = dependency(
    module,
    method: 'pkg-config',
    include_type: 'system',
    required: wanted,
  )
  engine_deps += {name: engine_dep}
  programs = {'adapter': adapter_dep}
  if get_option('fuzz')
    programs += {'fuzzer': fuzzer_dep}
  endif
  foreach program, program_dep : engine_dep.found() ? programs : {}
    is_installed = installs and wanted and program == 'adapter'
    target = executable(
      name + '_' + program,
      files(name / 'binding.cpp'),
      cpp_args: [our_standard, '-DENGINE_VERSION="@0@"'.format(engine_dep.version())],
      dependencies: [program_dep, engine_dep],
      build_by_default: wanted,
      install: is_installed,
      install_dir: adapter_programs_dir,
    )
    installed_adapters += is_installed ? [target] : []
  endforeach
endforeach
