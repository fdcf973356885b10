# The project as a whole: its layers, scripts, translations and installation.

project_env = test_env
project_env.set('HITLOOM_CC', ' '.join(cc.cmd_array()))
project_env.set('HITLOOM_SANITIZERS', get_option('b_sanitize'))

installers = ['deb', 'desktop', 'install', 'usage']

foreach name : installers + ['ci', 'extending', 'layers', 'scripts', 'template']
  test(
    'project-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    suite: 'project',
    env: project_env,
    # Installing first builds whatever no other test has asked for.
    is_parallel: name not in installers,
    timeout: name in installers ? 600 : 120,
  )
endforeach
