# What a desktop needs to offer the editor: its entry, metainfo, file types and icons.

application_id = 'org.hitloom.Editor'
data_dir = get_option('prefix') / get_option('datadir')

# Not i18n.merge_file(), which misses a change to a translation.
foreach suffix, place : {
  'desktop': 'applications',
  'metainfo.xml': 'metainfo',
  'xml': 'mime' / 'packages',
}
  name = f'@application_id@.@suffix@'
  merge = [suffix == 'desktop' ? '--desktop' : '--xml', '-d', po_dir, '--template', '@INPUT@']
  custom_target(
    name,
    input: name + '.in',
    output: name,
    command: [find_program('msgfmt'), merge, '-o', '@OUTPUT@'],
    depend_files: po_files,
    install: true,
    install_dir: data_dir / place,
  )
endforeach

icons_dir = data_dir / 'icons' / 'hicolor'
install_data(f'../icons/@application_id@.svg', install_dir: icons_dir / 'scalable' / 'apps')
install_data(f'../icons/@application_id@-symbolic.svg', install_dir: icons_dir / 'symbolic' / 'apps')

# Not gnome.post_install(), which refuses to build without these. Packages have triggers for them.
foreach name, arguments : {
  'gtk4-update-icon-cache': ['-qtf', icons_dir],
  'update-desktop-database': ['-q', data_dir / 'applications'],
  'update-mime-database': [data_dir / 'mime'],
}
  program = find_program(name, native: true, required: false)
  if program.found()
    meson.add_install_script(program, arguments, skip_if_destdir: true)
  endif
endforeach
