foreach name : ['census', 'live', 'lookup', 'unpack']
  test(
    'godot4_' + name,
    find_program('python3'),
    args: files(name + '_test.py'),
    env: python_test_env,
    depends: plumbline_exe,
    timeout: 600,
  )
endforeach
