python_test_env = {
  'PLUMBLINE': plumbline_exe.full_path(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.project_source_root() / 'tools' / 'spec',
}

# A program with `joined` among its options is compiled as one unit. Where its files would share
# names, each has a namespace of its own.
subdir('binding')
subdir('bindings')
subdir('command')
subdir('editions')
subdir('error_bounds')
subdir('fuzz')
subdir('godot4')
subdir('judge')
subdir('layout')
subdir('library')
subdir('nearby')
subdir('package')
subdir('peers')
subdir('plain')
subdir('properties')
subdir('reports')
subdir('spec')
subdir('three')
subdir('wire')
