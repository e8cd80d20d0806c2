# What `meson install` and a parent project get. The top meson.build enters command/ later on.

meson.override_dependency('plumbline', plumbline_dep)

data_dir = get_option('datadir') / 'plumbline'
adapter_programs_dir = get_option('libexecdir') / 'plumbline'

if not installs
  subdir_done()
endif

python = find_program('python3')

# Installed files name each other by relative paths, so that the prefix can be moved. Given two
# folders of the installation, this prints the way from the first to the second.
way_between = [
  python,
  '-c',
  '''import os, sys
start, end = (os.path.join(sys.argv[1], folder) for folder in sys.argv[2:])
print(os.path.relpath(end, start), end="")''',
  get_option('prefix'),
]

install_data(meson.project_source_root() / 'LICENSE', install_dir: data_dir, install_tag: 'runtime')

# Clang leaves the sanitizers' symbols undefined in a shared library, which then does not link.
if not get_option('fuzz')
  subdir('library')
endif
