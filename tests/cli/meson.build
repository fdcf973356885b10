# The command, run as a user runs it.

cli_env = test_env
cli_env.set('HITLOOM_COMMAND', hitloom_command.full_path())

cli_tests = [
  'batch',
  'check',
  'collide',
  'edit',
  'fairness',
  'fit',
  'format',
  'info',
  'languages',
  'new',
  'oracle',
  'render',
  'rewrite',
  'samples',
  'shrink',
  'split',
  'sync',
  'test',
  'trace',
  'typed',
  'usage',
]
foreach name : cli_tests
  test(
    'cli-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [hitloom_command, catalogues],
    suite: 'cli',
    env: cli_env,
    timeout: 180,
  )
endforeach
