/* analysis-checks.h: the likely mistakes in a document. docs/checks.md gives the thresholds. */
#pragma once

#include "doc/doc-query.h"

#include <gio/gio.h>

/* In the order that problems are listed. */
typedef enum {
  ANALYSIS_MISSING_ART,
  ANALYSIS_STALE_FINGERPRINT,
  ANALYSIS_STALE_MASK,
  ANALYSIS_OFF_ART,
  ANALYSIS_UNCOVERED,
  ANALYSIS_PART_VANISHES,
  ANALYSIS_PART_JUMPS,
  ANALYSIS_HAIRLINE_GAP,
  ANALYSIS_PUSH_SIZE,
  ANALYSIS_PHANTOM_HITS,
  ANALYSIS_CHECKS
} AnalysisCheck;

typedef struct {
  const char *id;           /* files and scripts hold it, so it never changes */
  const char *title, *mend; /* marked with N_() */
  gboolean of_shapes;       /* otherwise it finds fault with whole frames */
} AnalysisCheckInfo;

const AnalysisCheckInfo *analysis_check_info(AnalysisCheck check);

/* A fault on one frame. */
typedef struct {
  AnalysisCheck check;
  guint frame;
  const char *part; /* or NULL */
  DocIds *boxes;    /* may be empty */
  double severity;  /* ranks the findings of one check */
  char *message;
} AnalysisFinding;

/* The findings of one check and part on a run of frames. */
typedef struct {
  GPtrArray *findings; /* AnalysisFinding, in frame order; borrowed from the report */
  const AnalysisFinding *worst;
  guint frame_count;
  char *place; /* the frames, in words */
} AnalysisProblem;

typedef struct {
  const Doc *doc;
  const char *name;
} AnalysisOpponent;

typedef struct AnalysisReport AnalysisReport;

typedef struct {
  /* The file as format_hitloom_read() gives it, with the masks that opening replaces; or NULL. */
  const Doc *stored;
  gboolean has_budget; /* otherwise the document's own serves, if any */
  double budget;       /* px */
  /* With none, each frame meets its own mirror image. */
  const AnalysisOpponent *opponents;
  guint opponent_count;
  /* From an earlier snapshot and the same opponents, to spare the unchanged frames; or NULL. */
  const AnalysisReport *earlier;
  GCancellable *cancellable;
} AnalysisCheckOptions;

struct AnalysisReport {
  Doc *doc;
  GPtrArray *problems, *silenced; /* AnalysisProblem */
  GPtrArray *warnings;            /* about what the file says to the checks */
  double budget;                  /* in force; negative for none */
  GPtrArray *own_findings;        /* for each frame, a GPtrArray of those that it alone decides */
  GPtrArray *other_findings;
};

/* NULL only when cancelled. */
AnalysisReport *analysis_check(const Doc *doc, const AnalysisCheckOptions *options);

AnalysisReport *analysis_report_ref(AnalysisReport *report);
void analysis_report_unref(AnalysisReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AnalysisReport, analysis_report_unref)
