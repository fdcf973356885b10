formats_sources += files('gif-canvas.c', 'import-gif.c')
formats_deps += meson.get_compiler('c').find_library('gif', has_headers: 'gif_lib.h')

formats_sources += files(
  '../format-image-folder.c',
  '../format-image-list.c',
  '../format-image-names.c',
  '../format-image-set.c',
)
