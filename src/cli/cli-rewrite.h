/* cli-rewrite.h: what the editing commands share: choosing frames, saving, and the summary. */
#pragma once

#include "cli/cli-json.h"
#include "doc/edit.h"

/* An edit under way. */
typedef struct {
  const char *name; /* of the file, for warnings */
  Doc *draft;
  GArray *frames;          /* the indexes (guint) that the flags chose; never empty */
  const char *part, *kind; /* from the flags, or NULL */
  /* For the edit to count: what it worked on, and the frames or shapes that it passed over. */
  guint frame_count, shape_count, skipped_count;
  /* For the edit to set, if it has more to tell: a second line, and more keys for --json. */
  char *remark;
  json_t *figures;
} CliRewrite;

/* Edits the draft, and returns the start of the summary, such as "Shrank 3 shapes"; or NULL. */
typedef char *(*CliRewriteFunc)(CliRewrite *rewrite, const void *data, GError **error);

extern const GOptionEntry cli_rewrite_options[];

/* Opens `path`, edits it, saves it there or to -o, and prints the summary. */
gboolean cli_rewrite(const char *path, CliRewriteFunc edit, const void *data, GError **error);

static inline guint cli_rewrite_frame(const CliRewrite *rewrite, guint nth) {
  return g_array_index(rewrite->frames, guint, nth);
}

/* The shapes of a frame that --part and --kind choose. */
DocIds *cli_rewrite_shapes(const CliRewrite *rewrite, guint frame);

/* Fails unless they choose some, on one of the frames. */
gboolean cli_rewrite_require_shapes(const CliRewrite *rewrite, GError **error);

/* The names of the parts that have shapes on the chosen frames, and are of `kind` unless that
 * is NULL. */
GStrv cli_rewrite_parts(const CliRewrite *rewrite, const char *kind);
