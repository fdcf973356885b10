formats_sources += files('gif-canvas.c', 'import-gif.c')
formats_deps += meson.get_compiler('c').find_library('gif', has_headers: 'gif_lib.h')
