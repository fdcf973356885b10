test(
  'stage-verdict',
  executable('test-stage-verdict', files('test-stage-verdict.c'), dependencies: [stage_dep, doc_support_dep]),
  protocol: 'tap',
  suite: 'stage',
  env: test_env,
  timeout: 120,
)

subdir('explain')
subdir('scene')
subdir('trace')
