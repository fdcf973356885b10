hitloom_sources = files(
  'alloc.c',
  'animation.c',
  'builder-keep.c',
  'builder.c',
  'collide.c',
  'concave.c',
  'contacts.c',
  'core.c',
  'cut.c',
  'fields.c',
  'json-file.c',
  'json-scan.c',
  'json-text.c',
  'mask-avx2.c',
  'mask-chains.c',
  'mask-compare.c',
  'mask-map.c',
  'mask-portable.c',
  'mask-sse2.c',
  'mask-text.c',
  'mask.c',
  'measure.c',
  'names.c',
  'number.c',
  'pixels-mask.c',
  'pixels.c',
  'pose.c',
  'properties.c',
  'read-animation.c',
  'read-file.c',
  'read-frame.c',
  'read.c',
  'relate-shapes.c',
  'relate.c',
  'report.c',
  'rules.c',
  'shape.c',
  'sheet-pixels.c',
  'sheet.c',
  'sketch-avx2.c',
  'sketch-portable.c',
  'version.c',
  'write.c',
)

subdir('motion')
subdir('trace')
subdir('world')

libm = cc.find_library('m', required: false)

hitloom_libs = both_libraries(
  'hitloom',
  hitloom_sources,
  # A fused multiply-add would round differently from one processor to the next.
  c_args: cc.get_supported_arguments('-ffp-contract=off'),
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  # Of the ABI, apart from the project's version. The first number is in the soname, and never
  # changes; the second rises with each release that adds to the headers.
  version: '1.0.0',
  install: not meson.is_subproject(),
)
if not meson.is_subproject()
  install_headers('hitloom.h', 'hitloom-motion.h', 'hitloom-trace.h', 'hitloom-world.h')
  import('pkgconfig').generate(hitloom_libs, description: 'Hitbox files and 2D collision queries')
endif

hitloom_dep = declare_dependency(
  link_with: hitloom_libs.get_static_lib(),
  include_directories: include_directories('.'),
  dependencies: libm,
)

subdir('amalgamation')
