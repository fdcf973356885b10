# What earlier releases made and answered; see README.md.

releases = ['0.1']

compat_programs = [executable('resave-scene', 'resave-scene.c', dependencies: formats_dep)]
foreach release : releases
  foreach age, headers : {'frozen': release / 'include', 'current': '../../src/lib'}
    compat_programs += executable(
      'game-@0@-@1@'.format(release, age),
      release / 'clients' / 'game.c',
      include_directories: headers,
      link_with: hitloom_libs.get_shared_lib(),
      dependencies: libm,
    )
  endforeach
endforeach

compat_env = test_env
compat_env.set('PYTHONPATH', meson.project_source_root() / 'tests' / 'gui')
compat_env.set('HITLOOM_SANITIZED', get_option('b_sanitize') != 'none' ? 'yes' : '')

foreach name, needs : {
  'abi': hitloom_libs.get_shared_lib(),
  'clients': [compat_programs, js_package],
  'files': [compat_programs, hitloom_command],
  'settings': [hitloom_editor, sample_copies],
  'transcripts': hitloom_command,
}
  test(
    'compat-' + name,
    find_program('/usr/bin/python3', 'python3'),
    args: files('test_' + name + '.py'),
    depends: needs,
    suite: 'compat',
    env: compat_env,
    timeout: 180,
  )
endforeach
