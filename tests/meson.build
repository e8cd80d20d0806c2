gmock_dep = dependency('gmock', include_type: 'system')
gtest_dep = dependency('gtest_main', include_type: 'system')

# The time goes into the code under test, so optimising the tests would only slow the build.
unoptimised = ['optimization=0']

subdir('support')

subdir('assurance')
subdir('binding')
subdir('command')
subdir('fuzz')
subdir('judge')
subdir('library')
subdir('package')
subdir('peers')
subdir('plain')
subdir('properties')
subdir('reports')
subdir('spec')
subdir('wire')
