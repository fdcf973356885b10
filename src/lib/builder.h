/* builder.h: the builder's state, which the reader shares in order to place errors. */
#ifndef HITLOOM_BUILDER_H
#define HITLOOM_BUILDER_H

#include "sheet.h"

struct HitloomBuilder {
  HitloomSheet *sheet;
  Report report; /* with `text` set, all that is added has come from the scanner */
  Arena scratch;
  Buffer json;
  Buffer boxes; /* HitloomBox, of the latest frame */
  Buffer steps; /* Step, of the latest animation */
  List named_parts;
};

/* The builder's checks that the reader makes early, where the fault stands. */
bool hitloom_check_tick_rate(Report *report, double rate);
bool hitloom_check_box_count(Report *report, size_t count);

/* These copy into the sheet, and record any failure in the report. NULL stays NULL. */
void *hitloom_keep_bytes(HitloomBuilder *builder, const void *bytes, size_t length);
const char *hitloom_keep_text(HitloomBuilder *builder, const char *text);
const char *hitloom_keep_kind(HitloomBuilder *builder, const char *kind);
/* JSON text, made canonical. An empty object becomes NULL. */
const char *hitloom_keep_json(HitloomBuilder *builder, const char *json);
void hitloom_keep_user_data(HitloomBuilder *builder, const char **properties, const char **unknown);
/* Parses `properties` that have been kept. */
const Property *hitloom_keep_properties(HitloomBuilder *builder, const char *json);

#endif
