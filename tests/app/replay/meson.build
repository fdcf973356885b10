test(
  'app-replay',
  executable('test-app-replay', files('test-app-replay.c'), dependencies: [rig_dep]),
  protocol: 'tap',
  suite: 'app',
  env: test_env,
  timeout: 120,
)
