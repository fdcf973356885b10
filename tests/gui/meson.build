# The real window, under its own Xvfb, driven with mouse and keys.

gtk_dep = dependency('gtk4', include_type: 'system')
drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)
true_bounds = []
if gtk_dep.version().version_compare('>= 4.10')
  true_bounds = shared_module(
    'true-bounds',
    'true-bounds.c',
    dependencies: gtk_dep,
    override_options: 'b_sanitize=none',
  )
endif

foreach name : ['animation', 'canvas', 'comfort', 'debugger', 'engines', 'export', 'fairness', 'files', 'fit', 'import', 'languages', 'main_job', 'parts', 'problems', 'random', 'safety', 'slicer', 'stage']
  test(
    'gui-' + name.replace('_', '-'),
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [hitloom_editor, hitloom_command, sample_copies, collide_example, drag_source, true_bounds],
    suite: name == 'main_job' ? 'main-job' : 'gui',
    env: test_env,
    timeout: 400,
    priority: 1,
  )
endforeach

run_target(
  'screenshots',
  command: [find_program('/usr/bin/python3', 'python3'), files('screenshots.py')],
  depends: [hitloom_editor, sample_copies],
  env: test_env,
)
