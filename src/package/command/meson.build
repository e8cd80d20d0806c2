bindir = get_option('bindir')
configure_file(
  output: 'prefix_config.hpp',
  configuration: {
    'PLUMBLINE_BINDIR': '"@0@"'.format(get_option('prefix') / bindir),
    'PLUMBLINE_TO_DATA': '"@0@"'.format(
      run_command(way_between, bindir, data_dir, check: true).stdout(),
    ),
    'PLUMBLINE_TO_ADAPTER_PROGRAMS': '"@0@"'.format(
      run_command(way_between, bindir, adapter_programs_dir, check: true).stdout(),
    ),
  },
)

# The objects of build/plumbline, with another home.
installed_exe = executable(
  'plumbline',
  files('prefix.cpp'),
  objects: plumbline_exe.extract_all_objects(recursive: false),
  link_with: [cli_lib, conform_libs],
  dependencies: conform_deps,
  install: true,
)

# The data keeps the layout of the checkout, so the links between its pages hold. A page may link
# only to what is installed here, which tests/package/package_test.py checks.
checkout = meson.project_source_root()
install_subdir(
  checkout / 'spec',
  install_dir: data_dir,
  install_tag: 'runtime',
)
install_subdir(
  checkout / 'src' / 'adapters',
  exclude_directories: ['node_modules'],
  exclude_files: [
    'eslint.config.js',
    'meson.build',
    'package-lock.json',
    'package.json',
    'tsconfig.json',
  ],
  install_dir: data_dir / 'src',
  install_tag: 'runtime',
)
install_subdir(
  checkout / 'docs',
  exclude_files: ['examples/meson.build'],
  install_dir: data_dir,
  install_tag: 'doc',
)
install_data(
  checkout / 'README.md',
  checkout / 'CITATION.cff',
  install_dir: data_dir,
  install_tag: 'doc',
)
install_data(
  checkout / 'tools' / 'direct' / 'README.md',
  install_dir: data_dir / 'tools' / 'direct',
  install_tag: 'doc',
)

# The reports' JSON is megabytes of raw input for their pages and for the site. Meson has no globs,
# so a file that is added later is left out only from the next configuration on.
raw_results = run_command(
  python,
  '-c',
  '''import pathlib, sys
reports = pathlib.Path(sys.argv[1])
print(*(path.relative_to(reports) for path in reports.rglob("*.json")))''',
  checkout / 'reports',
  check: true,
).stdout().split()
install_subdir(
  checkout / 'reports',
  exclude_files: raw_results,
  install_dir: data_dir,
  install_tag: 'doc',
)

if meson.can_run_host_binaries()
  man_page = custom_target(
    'man_page',
    output: 'plumbline.1',
    command: [python, files('man_page.py'), plumbline_exe],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
    install_tag: 'man',
  )
endif
