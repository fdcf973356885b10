fuzz_deps = [
  app_model_dep,
  dependency('gtk4', include_type: 'system'),
  dependency('libadwaita-1', include_type: 'system'),
]
fuzz_sources = files(
  '../../src/app/window/app-settings.c',
  'mutate.c',
  'scratch.c',
  'target-formats.c',
  'target-library.c',
  'target-programs.c',
  'target-replays.c',
  'targets.c',
)
fuzz_objects = hitloom_command.extract_objects(
  'cli-batch-side.c',
  'cli-batch.c',
  'cli-document.c',
  'cli-json.c',
  'cli-message.c',
  'cli-query.c',
  'cli-values.c',
)

if get_option('libfuzzer')
  executable(
    'fuzzer',
    fuzz_sources + files('libfuzzer.c'),
    objects: fuzz_objects,
    dependencies: fuzz_deps,
    link_args: '-fsanitize=fuzzer',
  )
else
  test(
    'fuzz',
    executable(
      'test-fuzz',
      fuzz_sources + files('test-fuzz.c'),
      objects: fuzz_objects,
      dependencies: fuzz_deps,
    ),
    protocol: 'tap',
    suite: 'fuzz',
    env: test_env,
    timeout: 120,
  )
endif
