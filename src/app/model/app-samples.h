/* app-samples.h: the samples that ship with Hitloom, each a document and a stage. No GTK. */
#pragma once

#include "app/model/app-bout.h"

typedef struct {
  const char *id;            /* in samples.json */
  const char *title, *blurb; /* to be translated */
} AppSample;

/* Ends with a NULL id. */
const AppSample *app_samples(void);

/* The same for the sample scenes, whose ids are their files' names. */
const AppSample *app_sample_scenes(void);

/* Translates a scene's "about" if it is that of a sample, and else returns it. */
const char *app_sample_translate_note(const char *about);

/* Opens the sample as a new, unsaved document in the bout's editor, and sets the stage. On
 * failure nothing changes. */
gboolean app_sample_open(const AppSample *sample, AppBout *bout, GError **error);
