# Mirrors src/. A suite is named after its folder: `meson test --suite lib`.

test_env = environment()
test_env.set('HITLOOM_SOURCE_DIR', meson.project_source_root())
test_env.set('HITLOOM_BUILD_DIR', meson.project_build_root())
test_env.set('G_DEBUG', 'fatal-warnings')
test_env.set('G_SLICE', 'always-malloc')
test_env.set('LANGUAGE', 'en')
test_env.set('LC_ALL', 'C.UTF-8')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')

subdir('support')
subdir('lib')
subdir('art')
