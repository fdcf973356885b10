# Sanitizers do not reach WebAssembly.
if get_option('b_sanitize') != 'none'
  subdir_done()
endif

js_env = ways_env
js_env.set('HITLOOM_COMMAND', hitloom_command.full_path())
js_env.set('HITLOOM_WASM_CC', wasm_found ? wasm_clang.full_path() : '')
js_env.set('PYTHONPATH', meson.current_source_dir(), meson.project_source_root() / 'tests' / 'ways')

foreach name : ['module', 'verdicts']
  test(
    'ways-js-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: [js_package, hitloom_command],
    suite: 'ways',
    env: js_env,
    timeout: 120,
  )
endforeach
