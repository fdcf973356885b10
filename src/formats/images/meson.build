formats_sources += files(
  'format-image-folder.c',
  'format-image-list.c',
  'format-image-names.c',
  'format-image-set.c',
  'format-image.c',
  'format-reslice.c',
)
