#include "stage/scene/stage-moment.h"

StageMoment *stage_moment_new(gint64 tick) {
  StageMoment *moment = g_new(StageMoment, 1);

  *moment = (StageMoment){tick, g_array_new(FALSE, TRUE, sizeof(StageFigure)),
                          g_array_new(FALSE, TRUE, sizeof(StageClaim))};
  return moment;
}

void stage_moment_free(StageMoment *moment) {
  if (moment == NULL)
    return;
  g_array_unref(moment->figures);
  g_array_unref(moment->claims);
  g_free(moment);
}

const StageFigure *stage_moment_find(const StageMoment *moment, const char *name) {
  for (guint i = 0; moment != NULL && i < moment->figures->len; i++)
    if (g_strcmp0(g_array_index(moment->figures, StageFigure, i).name, name) == 0)
      return &g_array_index(moment->figures, StageFigure, i);
  return NULL;
}
