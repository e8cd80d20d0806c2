# Each C or C++ engine, and its pkg-config module if it has one.
bound_engines = {
  'bullet': 'bullet',
  'cglm': 'cglm',
  'embree': '',
  'fcl': 'fcl',
  'glm': 'glm',
  'imath': 'Imath',
  'ode': 'ode',
  'qhull': 'qhull_r',
}

# An engine in another mode, and the engine whose adapter it runs.
modes = {'embree-robust': 'embree'}

named_engines = []
foreach option : get_option('engines')
  name = modes.get(option, option)
  named_engines += name
  assert(name in bound_engines, 'engines: @0@ is none of @1@'.format(name, bound_engines.keys()))
endforeach

installed_adapters = []
engine_deps = {}

# fcl.pc asks for C++11, and a target's own arguments come after a dependency's.
our_standard = '-std=c++20'

# Embree has its major version in the names of its library and its headers. The newest is taken.
# Meson would remember that a header was missing even once it is there, so only the library is sought.
embree_dep = dependency('', required: false)
foreach major : ['3', '4']
  embree_lib = meson.get_compiler('cpp').find_library('embree' + major, required: false)
  if embree_lib.found()
    embree_dep = declare_dependency(dependencies: embree_lib, compile_args: '-DEMBREE_MAJOR=' + major)
  endif
endforeach

# An engine that no option asks for may be absent, and its adapter is built only when it is named.
foreach name, module : bound_engines
  wanted = get_option('adapters') or name in named_engines
  needed = wanted or (get_option('bench') and name in ['embree', 'fcl', 'qhull'])
  if name == 'embree'
    assert(embree_dep.found() or not needed, 'neither Embree 4 nor Embree 3 is installed')
    engine_dep = embree_dep
  else
    engine_dep = dependency(module, method: 'pkg-config', include_type: 'system', required: needed)
  endif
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
