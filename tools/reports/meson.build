executable(
  'survey',
  files('survey.cpp', 'survey_accuracy.cpp', 'survey_engines.cpp'),
  objects: optimised_first,
  dependencies: plain_dep,
  override_options: unoptimised,
  build_by_default: false,
)
