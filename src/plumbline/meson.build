highway_dep = dependency(
  'libhwy',
  version: '>=1.0.3',
  required: get_option('simd'),
  include_type: 'system',
)

left_out = highway_dep.found() ? '_scalar.cpp' : '_highway.cpp'
plumbline_sources = []
foreach line : fs.read('../sources.txt').split('\n')
  name = line.strip()
  if name.endswith('.cpp') and not name.endswith(left_out) and not name.startswith('#')
    plumbline_sources += files('..' / name)
  endif
endforeach

# All but the last undo a parent project's flags. Clang warns unless contraction is off before
# -fno-fast-math, which then turns it on again. Inlined into a caller at link time, a query would
# take on the caller's contraction. Without errno, a square root is one instruction.
plumbline_args = ['-ffp-contract=off', '-fno-fast-math', '-ffp-contract=off', '-fno-lto', '-fno-math-errno']

# A subproject gets its parent's optimisation level, and a game's debug build would make the queries
# ten times slower. From Meson 1.4 on, b_ndebug leaves out the standard library's checks of indices.
optimized = []
if get_option('optimized')
  is_low = meson.is_subproject() and get_option('optimization') in ['0', 'g', '1']
  optimized = ['b_ndebug=true'] + (is_low ? ['optimization=2'] : [])
endif

# This saves a quarter of the library's build. The kit's usual build goes without, since ccache
# could not cache it, and `./run assurance` gives that build's flags to other compilers.
precompiled = []
if get_option('joined') and not meson.is_subproject() and (get_option('fuzz') or not with_kit)
  precompiled = ['detail/pch/standard_headers.hpp']
endif

plumbline_lib = static_library(
  'plumbline',
  plumbline_sources,
  include_directories: source_includes,
  dependencies: highway_dep,
  cpp_args: plumbline_args,
  cpp_pch: precompiled,
  # The shared library is linked from these same objects.
  pic: true,
  install: installs,
  # Files reuse names in their unnamed namespaces, so a parent project must not join them.
  override_options: ['unity=off'] + optimized,
)

plumbline_dep = declare_dependency(link_with: plumbline_lib, include_directories: source_includes)
