/* test-doc.h: small documents and pictures written as text, and assertions about them.
 *
 * In JSON given here, a single quote stands for a double one. */
#pragma once

#include "doc/doc-query.h"

/* A draft of a whole hitbox file, with no pixels, in the folder "/". */
Doc *test_doc_load(const char *json);

/* A draft with one frame, "f", whose shapes are as test_doc_describe() writes them:
 * "head rect 0 0 4 4; fist circle 9 9 2". The part `fist` is of kind `hit`. */
Doc *test_doc_new(const char *shapes);

/* The first frame's shapes, in order. */
char *test_doc_describe(const Doc *doc);

#define test_assert_shapes(doc, expected)                \
  G_STMT_START {                                         \
    g_autofree char *described = test_doc_describe(doc); \
    g_assert_cmpstr(described, ==, expected);            \
  }                                                      \
  G_STMT_END

/* Checks that the message holds `words`, and clears the error. */
void test_assert_refused(GError **error, const char *words);

/* The canonical file, as if saved in the document's own folder. */
char *test_doc_text(const Doc *doc);

/* Of the first frame: one box by its index, and all of them. */
DocId test_doc_id(const Doc *doc, guint index);
DocIds *test_doc_all(const Doc *doc);

/* Rows of equal length, each ended by "|" or the end. "." is clear; any other character is
 * solid, and gives the red channel. */
BasePicture *test_picture_new(const char *rows);

/* Gives the first frame that picture as its art. */
void test_doc_set_art(Doc *draft, const char *rows);
