/* makecode-code.c: the img literals in a piece of code, named after what is around them.
 *
 * The code may be any fragment of JavaScript or Python, so this follows brackets and assignments
 * and parses nothing else. */
#include "formats/makecode/import-makecode.h"
#include "formats/makecode/makecode.h"

#include <string.h>

enum {
  USUAL_MS = 100,
  MAX_NAME_BYTES = 256
};

/* A word, a string with its quotes, or any other byte. */
typedef struct {
  const char *text;
  gsize length;
} Token;

/* What lies between a pair of brackets. */
typedef struct {
  char bracket;
  Token name;        /* of what is being given a value, or empty */
  gboolean declared; /* it followed `let`, so what comes before `=` is its type */
  gboolean is_map;   /* a call that makes a tile map */
  char *animation;   /* once an array has a literal */
  GArray *frames;    /* int, with that */
} Level;

typedef struct {
  Makecode makecode;
  const char *at;
  guint line;
  Token before[3]; /* the latest first */
  Level levels[HITLOOM_MAX_NESTING + 1];
  int depth;
  GHashTable *names; /* how often each was used */
} Scanner;

static gboolean is(Token token, const char *text) {
  return token.length == strlen(text) && strncmp(token.text, text, token.length) == 0;
}

static gboolean is_word_byte(char byte) {
  return g_ascii_isalnum(byte) || byte == '_' || byte == '$' || (guint8)byte >= 0x80;
}

static gboolean is_word(Token token) {
  return token.length > 0 && is_word_byte(*token.text);
}

static gboolean is_string(Token token) {
  return token.length >= 2 && (*token.text == '"' || *token.text == '\'');
}

static void advance(Scanner *scanner, const char *to) {
  for (; scanner->at < to; scanner->at++)
    scanner->line += *scanner->at == '\n';
}

/* Just past the spaces or the comment at `at`. */
static const char *skip_filler(const char *at) {
  if (at[0] == '\xC2' && at[1] == '\xA0')
    return at + 2;
  if (at[0] == '#' || (at[0] == '/' && at[1] == '/'))
    return at + strcspn(at, "\n");
  if (at[0] != '/' || at[1] != '*')
    return at + strspn(at, " \t\r");
  for (at += 2; *at != '\0'; at++)
    if (at[0] == '*' && at[1] == '/')
      return at + 2;
  return at;
}

static Token token_at(const char *at) {
  gsize length = 1;

  if (is_word_byte(*at)) {
    while (is_word_byte(at[length]) && skip_filler(at + length) == at + length)
      length++;
  } else if (*at == '\\' && (at[1] == '"' || at[1] == '\'')) {
    length = 2;
  } else if (*at == '"' || *at == '\'') {
    while (at[length] != '\0' && at[length] != '\n' && at[length] != *at)
      length += at[length] == '\\' && at[length + 1] == *at ? 2 : 1;
    length = at[length] == *at ? length + 1 : 1;
  }
  return (Token){at, length};
}

/* `*is_first` says whether the code gave this name, and to nothing before. */
static char *claim_name(Scanner *scanner, Token token, const char *otherwise, gboolean *is_first) {
  if (is_string(token))
    token = (Token){token.text + 1, token.length - 2};

  char *name = token.length > 0
                   ? g_utf8_make_valid(token.text, (gssize)MIN(token.length, MAX_NAME_BYTES))
                   : g_strdup(otherwise);
  guint uses = GPOINTER_TO_UINT(g_hash_table_lookup(scanner->names, name)) + 1;
  char *claimed = uses > 1 ? g_strdup_printf("%s-%u", name, uses) : g_strdup(name);

  g_hash_table_insert(scanner->names, name, GUINT_TO_POINTER(uses));
  *is_first = token.length > 0 && uses == 1;
  return claimed;
}

static gboolean add_frame(Scanner *scanner, BasePicture *picture, GError **error) {
  Level *level = &scanner->levels[scanner->depth];
  gboolean is_step = level->bracket == '[', is_named = FALSE;

  if (is_step && level->animation == NULL) {
    level->animation = claim_name(scanner, level->name, "animation", &is_named);
    level->frames = g_array_new(FALSE, FALSE, sizeof(int));
  }

  g_autofree char *name = is_step ? g_strdup_printf("%s_%u", level->animation, level->frames->len)
                                  : claim_name(scanner, level->name, "image", &is_named);
  const char *sprite = is_step ? level->animation : name;
  HitloomFrameDesc desc = {.name = name, .sprite = level->name.length > 0 ? sprite : NULL};
  int frame = import_packed_frame(scanner->makecode.import, &desc, picture,
                                  is_named && !is_step ? IMPORT_NAMED : 0, error);

  if (is_step && frame >= 0)
    g_array_append_val(level->frames, frame);
  return frame >= 0;
}

static gboolean take_literal(Scanner *scanner, const MakecodeLiteral *literal, GError **error) {
  Import *import = scanner->makecode.import;
  g_autoptr(BasePicture) picture = NULL;

  if (literal->end == NULL)
    return base_fail(error, _("line %u: the img literal is never closed"), scanner->line);
  advance(scanner, literal->rows);
  if (scanner->levels[scanner->depth].is_map) {
    import_warn(import, _("line %u: the walls of a tile map are left out; open its .jres for them"),
                scanner->line);
    return TRUE;
  }
  if (!makecode_read_literal(&scanner->makecode, literal, scanner->line, &picture, error))
    return FALSE;
  if (picture == NULL)
    import_warn(import, _("line %u: an empty img literal is left out"), scanner->line);
  return picture == NULL || add_frame(scanner, picture, error);
}

/* The next argument of a call, if it is one word. */
static Token next_argument(const char **at) {
  const char *comma = *at + strspn(*at, " \t\n");

  if (*comma != ',')
    return (Token){0};

  const char *start = comma + 1 + strspn(comma + 1, " \t\n");
  Token token = is_word_byte(*start) ? token_at(start) : (Token){0};

  *at = start + token.length;
  return token;
}

/* As in runImageAnimation(sprite, [frames], ms, loop). */
static void read_timing(const char *at, HitloomStepDesc *step, HitloomAnimationDesc *animation) {
  Token interval = next_argument(&at), loop = next_argument(&at);
  g_autofree char *text = g_strndup(interval.text, interval.length);
  guint64 ms = 0;

  if (text != NULL && g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT16, &ms, NULL))
    step->duration = (double)ms;
  animation->loop = !is(loop, "false") && !is(loop, "False");
}

static void close_level(Scanner *scanner) {
  Level *level = &scanner->levels[scanner->depth--];
  g_autofree char *name = g_steal_pointer(&level->animation);
  g_autoptr(GArray) frames = g_steal_pointer(&level->frames);
  HitloomAnimationDesc animation = {.name = name, .loop = true};
  HitloomStepDesc step = {.duration = USUAL_MS};

  if (frames == NULL)
    return;
  if (scanner->levels[scanner->depth].bracket == '(')
    read_timing(scanner->at, &step, &animation);
  import_animation(scanner->makecode.import, &animation);
  for (guint i = 0; i < frames->len; i++)
    import_step(scanner->makecode.import, g_array_index(frames, int, i), &step);
}

static gboolean open_level(Scanner *scanner, char bracket, GError **error) {
  const Token *before = scanner->before;
  Level level = {bracket};

  if (scanner->depth == HITLOOM_MAX_NESTING)
    return base_fail(error, _("it is nested deeper than the limit of 64 levels"));
  if (bracket != '{')
    level.name = scanner->levels[scanner->depth].name;
  if ((is(before[0], "setImage") || is(before[0], "set_image")) && is(before[1], ".") &&
      is_word(before[2]))
    level.name = before[2];
  if (is(before[0], "setBackgroundImage") || is(before[0], "set_background_image"))
    level.name = (Token){"background", strlen("background")};
  level.is_map = is(before[0], "createTilemap") || is(before[0], "create_tilemap");
  scanner->levels[++scanner->depth] = level;
  return TRUE;
}

/* Works out what the next literal would be called, from `let hero: Image =`, `hero =`, `hero:`,
 * `case "hero":` or a call's first argument. */
static void follow_name(Scanner *scanner, Token token) {
  Level *level = &scanner->levels[scanner->depth];
  Token last = scanner->before[0];
  gboolean in_block = level->bracket == '{';
  gboolean ends_line = is(token, "\n") && !is(last, "=") && !is(last, ":");

  if (is_word(token) && (is(last, "let") || is(last, "const") || is(last, "var"))) {
    level->name = token;
    level->declared = TRUE;
  } else if (is(token, "=") || (is(token, ":") && in_block)) {
    if (!level->declared && (is_word(last) || is_string(last)) && *scanner->at != '=' &&
        *scanner->at != '>')
      level->name = last;
    level->declared &= is(token, ":");
  } else if (in_block && (ends_line || is(token, ";") || is(token, ","))) {
    *level = (Level){'{'};
  } else if (is(token, ",") && level->name.length == 0 && is_word(last) &&
             is(scanner->before[1], "(")) {
    level->name = last;
  }
}

static gboolean take_token(Scanner *scanner, GError **error) {
  Token token = token_at(scanner->at);
  gboolean is_quoted = is(scanner->before[0], "`") && token.text[-1] == '`'; /* in Markdown */
  MakecodeLiteral literal;

  if (!is_quoted && makecode_literal_at(token.text, &literal)) {
    if (!take_literal(scanner, &literal, error))
      return FALSE;
    advance(scanner, literal.end);
    scanner->before[0] = (Token){0};
    return TRUE;
  }
  advance(scanner, token.text + token.length);
  if (strchr("([{", *token.text) != NULL && !open_level(scanner, *token.text, error))
    return FALSE;
  if (strchr(")]}", *token.text) != NULL && scanner->depth > 0)
    close_level(scanner);
  follow_name(scanner, token);
  if (!is(token, "\n")) {
    memmove(scanner->before + 1, scanner->before, sizeof scanner->before - sizeof token);
    scanner->before[0] = token;
  }
  return TRUE;
}

static gboolean read_code(Import *import, GError **error) {
  if (g_bytes_get_size(import->bytes) > HITLOOM_MAX_FILE_BYTES)
    return base_fail(error, _("the text is longer than the limit of 64 MB"));

  g_autofree char *text = import_text(import->bytes);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Scanner scanner = {makecode_start(import), text, .line = 1, .levels = {{'{'}}, .names = names};
  gboolean good = TRUE;

  while (good && *scanner.at != '\0') {
    const char *next = skip_filler(scanner.at);

    if (next != scanner.at)
      advance(&scanner, next);
    else
      good = take_token(&scanner, error);
  }

  /* A selection may end in the middle of an array. */
  while (scanner.depth > 0)
    close_level(&scanner);
  return good;
}

static gboolean sniff(const char *start, gsize length) {
  return import_makecode_has_literal(start);
}

const Importer importer_makecode_literal = {"makecode-literal", N_("MakeCode Arcade img literals"),
                                            sniff, read_code};
