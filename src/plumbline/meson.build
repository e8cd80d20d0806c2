plumbline_dep = declare_dependency(include_directories: source_includes)
