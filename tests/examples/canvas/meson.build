if get_option('b_sanitize') != 'none'
  subdir_done()
endif

test(
  'ways-canvas',
  find_program('/usr/bin/python3', 'python3'),
  args: files('test_canvas.py'),
  depends: [canvas_example, js_package, sample_copies, hitloom_command],
  suite: 'ways',
  env: js_env,
  timeout: 180,
)
