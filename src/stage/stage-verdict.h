/* stage-verdict.h: all that the library can say about two sprites, gathered for showing. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* It points into the sprites' sheets and the rules' pairs, which must outlive it. */
typedef struct {
  HitloomSprite a, b;
  HitloomRules rules;
  gboolean hit;
  GArray *contacts;        /* HitloomContact, in their stable order */
  HitloomNearest nearest;  /* of the shapes whose kinds may meet */
  HitloomNearest any_kind; /* of all shapes */
  HitloomNearest bounds;   /* the two boxes around the solid pixels */
  gint64 pixels;           /* solid in both; -1 unless both have art */
  gboolean swept;          /* `hit` and `contacts` are of a move; the rest is of its start */
  double time;             /* of a swept hit's first contact, from 0 to 1 */
} StageVerdict;

/* Fails when the test needs art that a sprite lacks, or when a pose is out of range. */
StageVerdict *stage_judge(const HitloomSprite *a, const HitloomSprite *b, const HitloomRules *rules,
                          GError **error);

/* The same along a move of each, in pixels. Also fails for a test that cannot be swept. */
StageVerdict *stage_judge_move(const HitloomSprite *a, HitloomVec2 move_a, const HitloomSprite *b,
                               HitloomVec2 move_b, const HitloomRules *rules, GError **error);
void stage_verdict_free(StageVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StageVerdict, stage_verdict_free)

typedef enum {
  STAGE_CANNOT_TELL, /* the test needs art that a sprite lacks */
  STAGE_MISS,
  STAGE_HIT
} StageAnswer;

/* What `test` says, with the rest of `rules` as they are. */
StageAnswer stage_ask(const HitloomSprite *a, const HitloomSprite *b, const HitloomRules *rules,
                      HitloomTest test);
