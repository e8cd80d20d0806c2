gmock_dep = dependency('gmock', include_type: 'system')
gtest_dep = dependency('gtest_main', include_type: 'system')

subdir('library')
subdir('wire')
