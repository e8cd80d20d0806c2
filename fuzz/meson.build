executable(
  'promise_fuzzer',
  files('promise_fuzzer.cpp'),
  dependencies: conform_dep,
  link_args: '-fsanitize=fuzzer',
)
