# build-aux/update-translations writes POTFILES and hitloom.pot. It reads its options from this
# list, one a line, which is why the list repeats some of the preset.
xgettext_options = [
  '--from-code=UTF-8',
  '--add-comments=Translators:',
  '--add-location=file',
  '--no-wrap',
  '--keyword=_',
  '--keyword=N_',
  '--keyword=C_:1c,2',
  '--keyword=NC_:1c,2',
  '--keyword=g_dgettext:2',
  '--keyword=g_dngettext:2,3',
  '--keyword=g_dpgettext2:2c,3',
  '--flag=_:1:pass-c-format',
  '--flag=N_:1:pass-c-format',
  '--flag=C_:2:pass-c-format',
  '--flag=NC_:2:pass-c-format',
  '--flag=g_strdup_printf:1:c-format',
  '--flag=g_string_append_printf:2:c-format',
  '--flag=base_fail:2:c-format',
  '--flag=base_warn:2:c-format',
  # The library hands these formats to its caller's `translate` hook.
  '--keyword=hitloom_fail:2',
  '--keyword=hitloom_fail_as:3',
  '--keyword=hitloom_warn:3',
  '--flag=hitloom_fail:2:c-format',
  '--flag=hitloom_fail_as:3:c-format',
  '--flag=hitloom_warn:3:c-format',
]

# Reading the list makes a change to it reconfigure the build, which gettext() alone does not.
po_dir = meson.current_source_dir()
po_files = files('LINGUAS')
foreach line : import('fs').read('LINGUAS').split('\n')
  foreach language : line.split('#')[0].split()
    po_files += files(language + '.po')
  endforeach
endforeach

catalogues = import('i18n').gettext(meson.project_name(), preset: 'glib', args: xgettext_options)[0]
