reports_test_env = python_test_env + {
  'PYTHONPATH': ':'.join(
    [python_test_env['PYTHONPATH'], meson.project_source_root() / 'tools' / 'reports'],
  ),
}

foreach name : ['assurance', 'census', 'mapping', 'performance', 'published', 'readme', 'tables']
  test(
    'reports_' + name,
    find_program('python3'),
    args: files(name + '_test.py'),
    env: reports_test_env,
  )
endforeach
