/* check.h: what the checks in this folder share. */
#pragma once

#include "analysis/checks/analysis-checks.h"
#include "base/base-text.h"
#include "doc/doc-shape.h"

/* What a shape is for, by its kind. */
typedef enum {
  CHECK_HURT = 1 << 0,
  CHECK_PUSH = 1 << 1,
  CHECK_HIT = 1 << 2,
  CHECK_OTHER = 1 << 3,
  CHECK_MARKER = 1 << 4, /* a sensor or a point, which may lie anywhere */
  CHECK_BODY = CHECK_HURT | CHECK_PUSH,
  CHECK_ON_ART = CHECK_BODY | CHECK_HIT | CHECK_OTHER
} CheckRole;

typedef struct {
  const Doc *doc;
  GHashTable *roles;   /* of parts, by pooled name */
  GPtrArray *findings; /* added to */
} Checker;

GHashTable *check_roles_new(const Doc *doc);
CheckRole check_role(const Checker *checker, const DocBox *box);

/* The frame's boxes that have one of `roles`. */
DocIds *check_boxes(const Checker *checker, const DocFrame *frame, CheckRole roles);

/* Whether a shape that has one of `roles` holds the point. */
gboolean check_covers(const Checker *checker, const DocFrame *frame, CheckRole roles,
                      HitloomVec2 point);

/* Its outline counts. */
gboolean check_shape_holds(const HitloomShape *shape, HitloomVec2 point);

/* The pixels of `within` that `rect` reaches. */
HitloomArea check_clip(HitloomRect rect, HitloomArea within);

GPtrArray *check_findings_new(void);

/* Takes over `finding.boxes`, which may be NULL. */
void check_report(Checker *checker, AnalysisFinding finding, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* These depend on one frame, the kinds and the rules alone. */
void check_cover(Checker *checker, guint index);
void check_gaps(Checker *checker, guint index);

typedef struct CheckPhantoms CheckPhantoms;

/* NULL for a negative budget, which check_phantoms() accepts. */
CheckPhantoms *check_phantoms_new(const Doc *doc, double budget,
                                  const AnalysisCheckOptions *options);
void check_phantoms_free(CheckPhantoms *phantoms);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CheckPhantoms, check_phantoms_free)
void check_phantoms(Checker *checker, const CheckPhantoms *phantoms, guint index);

/* These look at the whole document. */
void check_stale(Checker *checker, const Doc *stored);
void check_unboxed(Checker *checker);
void check_motion(Checker *checker, GCancellable *cancellable);
