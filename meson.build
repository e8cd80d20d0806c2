project(
  'plumbline',
  'cpp',
  version: '1.1.0',
  license: 'MIT',
  meson_version: '>=0.61.0',
  default_options: ['cpp_std=c++20', 'optimization=2', 'debug=false', 'warning_level=3'],
)

cpp = meson.get_compiler('cpp')
fs = import('fs')

# A fused multiply-add changes bits, in the library's answers and in generated cases alike.
add_project_arguments(
  cpp.get_supported_arguments('-ffp-contract=off', '-Wshadow', '-Wconversion'),
  '-DPLUMBLINE_BUILT_WITHOUT_CONTRACTION',
  language: 'cpp',
)

# A fuzzing service names its own engine, and brings its own instrumentation in CXXFLAGS.
fuzz_engine = get_option('fuzz_engine')
if get_option('fuzz') and fuzz_engine == ''
  sanitizers = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all']
  add_project_arguments(
    sanitizers,
    '-fsanitize=fuzzer-no-link',
    # Tracing comparisons would take most of the time, on limbs that the input does not contain.
    '-fno-sanitize-coverage=trace-cmp',
    '-gline-tables-only',
    '-D_GLIBCXX_ASSERTIONS',
    language: 'cpp',
  )
  add_project_link_arguments(sanitizers, language: 'cpp')
endif
fuzz_link_args = fuzz_engine == '' ? ['-fsanitize=fuzzer'] : fuzz_engine.split()

source_includes = include_directories('src')
root_includes = include_directories('.')

# A parent project gets the library alone unless it asks for more, and installs nothing of ours.
installs = not meson.is_subproject()
with_kit = get_option('kit').enabled() or (get_option('kit').auto() and not meson.is_subproject())

subdir('src/plumbline')
subdir('src/package')

if not with_kit
  foreach name : ['adapters', 'bench', 'fuzz', 'tests']
    assert(not get_option(name), 'the option @0@ needs kit=enabled'.format(name))
  endforeach
  assert(get_option('engines').length() == 0, 'the option engines needs kit=enabled')
  message('Building the library alone. kit=enabled adds the command and the binding.')
  subdir_done()
endif

# Most of a build's time goes into headers and their templates, so the kit's folders are each
# compiled as one unit. The files of such a folder cannot reuse a name in their unnamed namespaces.
joined = get_option('joined') ? ['unity=on', 'unity_size=1000'] : ['unity=off']

# For code in which a run spends little time. It compiles in three quarters of the time.
lightly_optimised = get_option('optimization') == '2' ? ['optimization=1'] : []

subdir('oracle')
subdir('src/conform')
subdir('src/conform/binding')
subdir('src/conform/model')
subdir('src/adapters')
subdir('src/cli')

# Declared here, so that it is build/plumbline.
plumbline_exe = executable('plumbline', files('src/cli/main.cpp'), dependencies: cli_dep)
meson.override_find_program('plumbline', plumbline_exe)

subdir('tools/spec')

if installs
  subdir('src/package/command')
endif

if get_option('tests') or get_option('fuzz')
  subdir('oracle/cgal')
  subdir('test_support')
  subdir('fuzz')
endif

if get_option('tests')
  subdir('docs/examples')
  subdir('src/playground/core')
  subdir('tools/assurance')
  subdir('tests')
  subdir('tools/direct')
  subdir('tools/reports')
endif

if get_option('bench')
  subdir('tools/bench')
endif
