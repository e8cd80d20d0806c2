# Each folder is a static library, and with the option `joined` one translation unit.
kit_folders = {
  'baseline': [
    'baseline.cpp',
    'baseline_file.cpp',
    'comparison.cpp',
    'coverage.cpp',
    'edition.cpp',
    'frequency.cpp',
  ],
  'boxes': ['forms.cpp', 'reading.cpp', 'stored_box.cpp'],
  'catalog': [
    'aabb.cpp',
    'bounds.cpp',
    'capsule.cpp',
    'cast.cpp',
    'catalog.cpp',
    'collision.cpp',
    'contact.cpp',
    'convex.cpp',
    'cylinder.cpp',
    'delaunay.cpp',
    'frustum.cpp',
    'motion.cpp',
    'plane.cpp',
    'polygon.cpp',
    'prepared.cpp',
    'ray.cpp',
    'segment.cpp',
    'shape.cpp',
    'sphere.cpp',
    'transform.cpp',
    'triangle.cpp',
    'vector.cpp',
  ],
  'explain': ['cases.cpp', 'markdown.cpp', 'rules.cpp', 'spec_text.cpp'],
  'findings': ['document.cpp', 'everyday.cpp', 'summary.cpp', 'tally.cpp'],
  'generators': [
    'aabb.cpp',
    'aim.cpp',
    'arrangement.cpp',
    'body.cpp',
    'body_hulls.cpp',
    'body_kinds.cpp',
    'bounds.cpp',
    'box.cpp',
    'capsule.cpp',
    'contact.cpp',
    'convex.cpp',
    'convex_builders.cpp',
    'convex_many.cpp',
    'cylinder.cpp',
    'delaunay.cpp',
    'draw.cpp',
    'drawing.cpp',
    'edition_1.cpp',
    'frustum.cpp',
    'large.cpp',
    'many.cpp',
    'motion.cpp',
    'plane.cpp',
    'polygon.cpp',
    'prisms.cpp',
    'radii.cpp',
    'random.cpp',
    'segment.cpp',
    'shape.cpp',
    'shape_draw.cpp',
    'shape_play.cpp',
    'sphere.cpp',
    'steered.cpp',
    'suite.cpp',
    'transform.cpp',
    'triangle.cpp',
    'turn.cpp',
    'vector.cpp',
    'zeros.cpp',
  ],
  'judge': [
    'allowances.cpp',
    'judge.cpp',
    'profile_file.cpp',
    'promise.cpp',
    'readings.cpp',
    'switches.cpp',
  ],
  'operations': [
    'anatomy.cpp',
    'arguments.cpp',
    'case.cpp',
    'declare.cpp',
    'digits.cpp',
    'value.cpp',
    'wire_type.cpp',
  ],
  'probe': [
    'choice_questions.cpp',
    'choices.cpp',
    'cutoff_probes.cpp',
    'cutoffs.cpp',
    'mistakes.cpp',
    'probe.cpp',
    'profile_text.cpp',
    'sanity.cpp',
    'solver_figures.cpp',
    'solver_margins.cpp',
    'solver_tolerances.cpp',
    'threshold_search.cpp',
  ],
  'report': [
    'asides.cpp',
    'diff_cases.cpp',
    'diff_reports.cpp',
    'entry.cpp',
    'html/charts.cpp',
    'html/page.cpp',
    'html/style.cpp',
    'junit.cpp',
    'markdown.cpp',
    'page.cpp',
    'picture/convex.cpp',
    'picture/hull_faces.cpp',
    'picture/pen.cpp',
    'picture/picture.cpp',
    'picture/scene.cpp',
    'picture/svg.cpp',
    'picture/view.cpp',
    'report_file.cpp',
    'shards.cpp',
    'terminal.cpp',
    'terminal_case.cpp',
    'verdict_lines.cpp',
    'wording.cpp',
  ],
  'runner': [
    'adapter_engine.cpp',
    'answer_file.cpp',
    'answer_sheet.cpp',
    'bundled.cpp',
    'cleanup.cpp',
    'engine.cpp',
    'installation.cpp',
    'launch.cpp',
    'message_file.cpp',
    'notes.cpp',
    'parallel.cpp',
    'process.cpp',
    'provision.cpp',
    'recording.cpp',
    'selection.cpp',
    'serve.cpp',
    'suite_stream.cpp',
    'vectors.cpp',
  ],
  'shrink': ['reframe.cpp', 'rotations.cpp', 'search.cpp', 'shrink.cpp', 'simplify.cpp'],
  'text': ['show.cpp'],
  'wire': [
    'encoding.cpp',
    'input_error.cpp',
    'json.cpp',
    'json_parser.cpp',
    'line_reader.cpp',
    'line_splitter.cpp',
    'message_reader.cpp',
    'message_writer.cpp',
    'schema.cpp',
    'typed_case.cpp',
    'value_reader.cpp',
    'value_writer.cpp',
  ],
}

configure_file(
  output: 'build_config.hpp',
  configuration: {
    'PLUMBLINE_BUILD_ROOT': '"@0@"'.format(meson.project_build_root()),
    'PLUMBLINE_CHECKOUT': '"@0@"'.format(meson.project_source_root()),
    'PLUMBLINE_VERSION': '"@0@"'.format(meson.project_version()),
  },
)

conform_deps = [
  oracle_dep,
  plumbline_dep,
  dependency('fmt', include_type: 'system'),
  dependency('icu-uc', include_type: 'system'),
  dependency('md4c', include_type: 'system'),
  dependency('nlohmann_json', include_type: 'system'),
  dependency('pugixml', include_type: 'system'),
  dependency('simdjson', include_type: 'system'),
  dependency('tbb', include_type: 'system'),
  dependency('threads'),
  dependency('tomlplusplus', include_type: 'system'),
]

# Where a run spends its time, besides the oracle and the library.
busy_folders = ['generators', 'judge', 'operations', 'wire']

kit_libs = {}
conform_libs = []
foreach folder, names : kit_folders
  sources = []
  foreach name : names
    sources += folder / name
  endforeach
  options = joined + (folder in busy_folders ? [] : lightly_optimised)
  lib = static_library(folder, sources, dependencies: conform_deps, override_options: options)
  kit_libs += {folder: lib}
  conform_libs += lib
endforeach

# A test links the command with a catalog of its own in place of this.
current_lib = static_library('current', files('catalog/current.cpp'), dependencies: conform_deps)
kit_libs += {'current': current_lib}
conform_libs += current_lib

# The installed command leaves this out, and so holds no path of the checkout.
checkout_lib = static_library(
  'checkout',
  files('runner/checkout.cpp'),
  include_directories: source_includes,
)
conform_dep = declare_dependency(link_with: [conform_libs, checkout_lib], dependencies: conform_deps)
