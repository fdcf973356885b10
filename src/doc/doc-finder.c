#include "doc/doc-finder.h"

enum {
  SHORT_LIST = 32,     /* is quicker to search than to look up */
  SEARCHES_A_FILL = 16 /* filling the table costs about as much as this many searches */
};

static guint length_of(const Doc *doc, DocList list) {
  return list == DOC_LIST_FRAMES  ? doc->frames->len
         : list == DOC_LIST_PARTS ? doc->parts->len
                                  : doc->animations->len;
}

static const char *name_at(const Doc *doc, DocList list, guint index) {
  return list == DOC_LIST_FRAMES  ? doc_frame(doc, index)->desc.name
         : list == DOC_LIST_PARTS ? doc_part(doc, index)->name
                                  : doc_animation(doc, index)->desc.name;
}

static int search(const Doc *doc, DocList list, const char *name) {
  for (guint i = 0, length = length_of(doc, list); i < length; i++)
    if (g_strcmp0(name_at(doc, list, i), name) == 0)
      return (int)i;
  return -1;
}

/* The keys are the pool's copies, which outlive any draft. */
static void fill(DocFinder *finder, const Doc *doc, DocList list) {
  if (finder->places == NULL)
    finder->places = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = length_of(doc, list); i-- > 0;)
    if (name_at(doc, list, i) != NULL)
      g_hash_table_insert(finder->places, (gpointer)doc_intern(doc, name_at(doc, list, i)),
                          GUINT_TO_POINTER(i));
  finder->searched = 0;
}

int doc_find(const Doc *doc, DocList list, const char *name) {
  guint length = length_of(doc, list);

  if (length <= SHORT_LIST || name == NULL)
    return search(doc, list, name);

  DocFinder *finder = doc_finder(doc, list);
  g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&finder->lock);
  guint place =
      finder->places != NULL ? GPOINTER_TO_UINT(g_hash_table_lookup(finder->places, name)) : 0;

  if (place < length && g_strcmp0(name_at(doc, list, place), name) == 0)
    return (int)place;

  int found = search(doc, list, name);

  finder->searched += MAX(found, 0); /* no table helps with a name that is not there */
  if (finder->searched > (guint64)SEARCHES_A_FILL * length)
    fill(finder, doc, list);
  return found;
}

void doc_finder_clear(DocFinder *finder) {
  g_mutex_clear(&finder->lock);
  g_clear_pointer(&finder->places, g_hash_table_unref);
}
