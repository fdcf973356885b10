formats_sources += files(
  'makecode-art.c',
  'makecode-code.c',
  'makecode-jres.c',
  'makecode-literal.c',
  'makecode-tilemap.c',
)
