# Python cannot load a sanitized library unless the sanitizer's runtime is loaded first.
if get_option('b_sanitize') != 'none'
  subdir_done()
endif

python_env = test_env
python_env.set('HITLOOM_CC', ' '.join(cc.cmd_array()))

foreach name : ['install', 'layouts', 'queries']
  test(
    'bindings-python-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: hitloom_libs.get_shared_lib(),
    suite: 'bindings',
    env: python_env,
    timeout: 120,
  )
endforeach
