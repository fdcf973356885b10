/* cli-edit.c: `hitloom edit`. */
#include "base/base-program.h"
#include "base/base-text.h"
#include "cli/cli-command.h"

#include <errno.h>
#include <unistd.h>

static gboolean run(char **files, GError **error) {
  g_autofree char *editor = base_program_find_editor();
  g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(1, g_free, TRUE);

  if (editor == NULL)
    return base_fail(error,
                     _("Cannot find hitloom-editor, neither beside this program nor on PATH"));
  g_ptr_array_add(arguments, g_strdup(editor));
  /* The editor must not take a file for a flag. */
  for (char **file = files; *file != NULL; file++)
    g_ptr_array_add(arguments, g_strconcat(**file == '-' ? "./" : "", *file, NULL));
  execv(editor, (char **)arguments->pdata);

  const char *cause = g_strerror(errno);

  return base_fail(error, _("Cannot start “%s”: %s"), editor, cause);
}

const CliCommand cli_edit_command = {
    .name = "edit",
    .usage = N_("[FILE…]"),
    .summary = N_("Open files in the editor"),
    .details = N_("Starts hitloom-editor, which needs a display. A FILE is a hitbox file, an\n"
                  "image, another program’s file, a scene or a trace."),
    .example = "hitloom edit hero.hitloom.json",
    .max_files = G_MAXUINT,
    .run = run,
};
