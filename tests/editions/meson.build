# The real command, with the catalog of next_edition.cpp.
rehearsal_exe = executable(
  'plumbline',
  files('next_edition.cpp'),
  objects: plumbline_exe.extract_all_objects(recursive: false),
  dependencies: cli_dep,
  override_options: unoptimised,
)

foreach name : ['digests', 'editions', 'release_1_0']
  test(
    name,
    find_program('python3'),
    args: files(name + '_test.py'),
    env: python_test_env + {'PLUMBLINE_NEXT': rehearsal_exe.full_path()},
    depends: [plumbline_exe, rehearsal_exe],
    timeout: 300,
  )
endforeach
