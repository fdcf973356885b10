# The library as WebAssembly, beside its ES module. The build folder is the finished package.

js_package = []
wasm_found = false
if meson.is_subproject() or get_option('b_sanitize') != 'none'
  subdir_done()
endif

wasm_clang = find_program('clang', native: true, required: false)
wasm_flags = [
  '--target=wasm32-wasi',
  '-mexec-model=reactor',
  # The plain printf reports a long double on standard error, and so would import WASI's files.
  '-lc-printscan-long-double',
]

# Linking an empty file tries the linker, the C library and the compiler's runtime at once.
wasm_found = wasm_clang.found() and run_command(
  wasm_clang, wasm_flags, '-x', 'c', '/dev/null', '-o', meson.current_build_dir() / 'probe.wasm',
  check: false,
).returncode() == 0
summary('WebAssembly', wasm_found, bool_yn: true)
if not wasm_found
  subdir_done()
endif

wasm_exports = ['-Wl,--export=calloc,--export=free']
foreach name : '''
  animation_desc animation_duration
  animation_step animation_step_at_ms animation_step_at_tick animation_step_count
  box_desc box_part collide collide_tiles count_pixels draw_contacts draw_sprite draw_tiles
  frame_box frame_box_count frame_desc move nearest part_desc
  shape_check shapes_measure shapes_sweep
  sheet_animation sheet_animation_count sheet_desc sheet_frame sheet_frame_count sheet_free
  sheet_image sheet_image_count sheet_load sheet_set_pixels status_text sweep version
  world_add world_collide world_count world_free world_set_position world_new
  world_query_area world_query_point world_query_ray world_remove
  world_set_frame world_set_layers world_set_pose world_step
  js_draw_keeper js_list_failed js_list_free js_list_item js_list_new js_warning_keeper
'''.split()
  wasm_exports += '-Wl,--export=hitloom_' + name
endforeach

js_package += custom_target(
  'wasm',
  input: [amalgamation[0], 'callbacks.c'],
  output: 'hitloom.wasm',
  depends: amalgamation,
  command: [
    wasm_clang, '-std=c11', '-ffp-contract=off', '-Wall', '-Wextra',
    get_option('optimization') in ['0', 'plain'] ? '-O0' : '-O2',
    '-I', meson.current_build_dir() / '..' / '..' / 'lib' / 'amalgamation',
    '@INPUT@', '-o', '@OUTPUT@', wasm_flags, wasm_exports,
    # Below 2 GiB, every address is a positive number in JavaScript.
    '-Wl,--max-memory=2147483648,--stack-first,-z,stack-size=1048576,--strip-all',
  ],
  build_by_default: true,
)

foreach file : [
  'debug.js',
  'fields.js',
  'hitloom.d.ts',
  'hitloom.js',
  'lifetime.js',
  'motion.js',
  'native.js',
  'pairs.js',
  'sheet.js',
  'structs.js',
  'world.js',
  '../../../LICENSE',
]
  js_package += import('fs').copyfile(file)
endforeach
configure_file(
  input: 'package.json',
  output: 'package.json',
  configuration: {'VERSION': meson.project_version()},
)
