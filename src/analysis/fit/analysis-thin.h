/* analysis-thin.h: leaving thin things, such as swords, hair and specks, out of a mask. */
#pragma once

#include <glib.h>
#include <hitloom.h>

/* A new mask, in the same frame coordinates, without what is `thin` px thick or less: a pixel stays
 * when a solid square wider than `thin` holds it. 0 copies. Where all would go, the thickest stays,
 * so it is never empty unless `mask` is. Free with hitloom_mask_free(). */
HitloomMask *analysis_without_thin(const HitloomMask *mask, guint thin);
