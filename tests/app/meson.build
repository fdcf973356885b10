rig_deps = [app_model_dep, doc_support_dep]
rig_dep = declare_dependency(
  link_with: static_library('test-app-rig', files('rig.c'), dependencies: rig_deps),
  dependencies: rig_deps,
)

foreach name : ['across', 'bout', 'commands', 'export', 'fit', 'history', 'parts', 'random', 'samples', 'saving', 'scope', 'shaping', 'steps', 'tools']
  test(
    'app-' + name,
    executable('test-app-' + name, files('test-app-' + name + '.c'), dependencies: [rig_dep]),
    protocol: 'tap',
    depends: sample_copies,
    suite: 'app',
    env: test_env,
    timeout: 120,
  )
endforeach
