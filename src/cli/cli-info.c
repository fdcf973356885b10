/* cli-info.c: `hitloom info`. */
#include "base/base-text.h"
#include "cli/cli-command.h"
#include "cli/cli-document.h"
#include "cli/cli-info-json.h"

#include <stdio.h>

static struct { gboolean json; } flags;

static const GOptionEntry options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_("Print JSON, with every shape’s numbers")},
    {NULL},
};

static void print_images(const Doc *doc) {
  printf(_("Images (%u)\n"), doc->images->len);
  for (guint i = 0; i < doc->images->len; i++)
    printf("  %s\n", g_array_index(doc->images, HitloomImageDesc, i).file);
}

static void print_rules(const Doc *doc) {
  const HitloomRules *rules = &doc->rules;

  puts(doc->settings.rules != NULL ? _("Rules") : _("Rules (the defaults)"));
  printf("  --test %s --touching %s --pairs ", hitloom_test_name(rules->test),
         rules->touching ? "hit" : "miss");
  for (gsize i = 0; rules->pairs != NULL && i < rules->pair_count; i++)
    printf("%s%s:%s", i > 0 ? "," : "", rules->pairs[i].a, rules->pairs[i].b);
  puts(rules->pairs == NULL ? "all" : rules->pair_count == 0 ? "''" : "");
}

static void print_parts(const Doc *doc) {
  printf(_("Parts (%u)\n"), doc->parts->len);
  for (guint i = 0; i < doc->parts->len; i++) {
    const HitloomPartDesc *part = doc_part(doc, i);

    printf("  %s: %s", part->name, part->kind);
    if (part->priority != 0)
      printf(_(", priority %d"), part->priority);
    putchar('\n');
  }
}

static void print_frame(const DocFrame *frame) {
  const HitloomFrameDesc *desc = &frame->desc;
  HitloomRect rect = doc_frame_rect(frame);

  printf("%s: ", desc->name);
  if (desc->sprite != NULL)
    printf(_("sprite %s, "), desc->sprite);
  if (rect.w > 0)
    printf(_("%.0f×%.0f px, "), rect.w, rect.h);
  printf(_("origin %s,%s; "), base_number(desc->origin.x).text, base_number(desc->origin.y).text);
  for (guint i = 0; i < frame->boxes->len; i++)
    printf("%s%s", i > 0 ? ", " : "", doc_frame_box(frame, i)->desc.part);
  puts(frame->boxes->len == 0 ? _("no shapes") : "");
}

static void print_frames(const Doc *doc) {
  int digits = snprintf(NULL, 0, "%u", MAX(doc->frames->len, 1) - 1);

  printf(_("Frames (%u)\n"), doc->frames->len);
  for (guint i = 0; i < doc->frames->len; i++) {
    printf("  %*u  ", digits, i);
    print_frame(doc_frame(doc, i));
  }
}

static void print_animations(const Doc *doc) {
  printf(_("Animations (%u)\n"), doc->animations->len);
  for (guint i = 0; i < doc->animations->len; i++) {
    const DocAnimation *animation = doc_animation(doc, i);
    guint steps = animation->steps->len;

    printf(animation->desc.loop
               ? ngettext("  %s: %u step, in a loop\n", "  %s: %u steps, in a loop\n", steps)
               : ngettext("  %s: %u step\n", "  %s: %u steps\n", steps),
           animation->desc.name, steps);
  }
}

static gboolean run(char **files, GError **error) {
  g_autoptr(Doc) doc = cli_document_open(files[0], error);

  if (doc == NULL)
    return FALSE;
  if (flags.json) {
    cli_json_print(cli_info_json(doc));
    return TRUE;
  }
  print_images(doc);
  print_rules(doc);
  print_parts(doc);
  print_frames(doc);
  print_animations(doc);
  return TRUE;
}

const CliCommand cli_info_command = {
    .name = "info",
    .usage = N_("FILE"),
    .summary = N_("List a file’s rules, parts, frames and animations"),
    .details = N_("FILE is a hitbox file, an image or another program’s file. The last two are\n"
                  "shown as “collide” takes them."),
    .example = "hitloom info hero.hitloom.json --json",
    .options = options,
    .min_files = 1,
    .max_files = 1,
    .run = run,
};
