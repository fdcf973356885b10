/* phaser.h: the sections of a Phaser export. Each adds its keys to `root`. */
#pragma once

#include "formats/export/export.h"

/* `textures`, as Phaser's multiatlas loader reads it. */
gboolean phaser_add_textures(Export *export, json_t *root, GError **error);

/* `anims`, as its animation manager reads it. */
void phaser_add_animations(Export *export, json_t *root, const char *texture_key);

/* `matter` and `arcade`, each with a body for every frame. */
gboolean phaser_add_bodies(Export *export, json_t *root, GError **error);

/* Adds the keys of `text`, which may be NULL, to the `properties` of `object`. */
void phaser_add_properties(Export *export, json_t *object, const char *text, const char *where);
