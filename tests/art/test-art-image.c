/* Decoding images, and the reasons given for refusing one. */
#include "art/art-image.h"
#include "drawing.h"
#include "support/test-paths.h"

#include <glib/gstdio.h>
#include <stb_image_write.h>
#include <string.h>
#include <webp/encode.h>

/* Sizes that make BMP pad its rows. */
enum {
  WIDTH = 7,
  HEIGHT = 5
};

#define LITERAL(text) g_bytes_new_static(text, sizeof(text) - 1)

/* ---- Fixtures ---------------------------------------------------------------------------- */

/* Flat at the top and noisy below, so that run-length formats use both kinds of packet. */
static BasePicture *draw_sample(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  BasePicture *picture = base_picture_new(WIDTH, HEIGHT);

  draw_rect(picture, (HitloomArea){1, 0, WIDTH - 1, 2}, 0x20406080);
  draw_noise(picture, (HitloomArea){0, 2, WIDTH, HEIGHT - 2}, random);
  return picture;
}

static void append(void *array, void *data, int size) {
  g_byte_array_append(array, data, size);
}

static GBytes *make_png(void) {
  g_autoptr(BasePicture) sample = draw_sample();

  return art_image_encode_png(sample, NULL);
}

static GBytes *make_tga(gboolean packed) {
  g_autoptr(BasePicture) sample = draw_sample();
  GByteArray *file = g_byte_array_new();

  stbi_write_tga_with_rle = packed;
  stbi_write_tga_to_func(append, file, WIDTH, HEIGHT, 4, sample->rgba);
  return g_byte_array_free_to_bytes(file);
}

static GBytes *make_raw_tga(void) {
  return make_tga(FALSE);
}

static GBytes *make_packed_tga(void) {
  return make_tga(TRUE);
}

static GBytes *make_bmp(void) {
  g_autoptr(BasePicture) sample = draw_sample();
  GByteArray *file = g_byte_array_new();

  stbi_write_bmp_to_func(append, file, WIDTH, HEIGHT, 4, sample->rgba);
  return g_byte_array_free_to_bytes(file);
}

static GBytes *make_jpeg(void) {
  g_autoptr(BasePicture) flat = base_picture_new(WIDTH, HEIGHT);
  GByteArray *file = g_byte_array_new();

  draw_rect(flat, (HitloomArea){0, 0, WIDTH, HEIGHT}, 0x808080ff);
  stbi_write_jpg_to_func(append, file, WIDTH, HEIGHT, 4, flat->rgba, 100);
  return g_byte_array_free_to_bytes(file);
}

static GBytes *make_webp(void) {
  g_autoptr(BasePicture) sample = draw_sample();
  guint8 *data = NULL;
  gsize size = WebPEncodeLosslessRGBA(sample->rgba, WIDTH, HEIGHT, 4 * WIDTH, &data);

  return g_bytes_new_with_free_func(data, size, WebPFree, data);
}

/* The rest are two pixels: red, then blue. */

#define RED_BLUE "\xff\0\0\xff\0\0\xff\xff"
#define BMP_START "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0"
#define ZEROS "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define PSD_START "8BPS\0\1\0\0\0\0\0\0\0\3\0\0\0\1\0\0\0\2\0\x08\0\3\0\0\0\0\0\0\0\0\0\0\0\0"
#define GIF_START "GIF89a\2\0\1\0\x80\0\0\xff\0\0\0\0\xff"
#define GIF_FRAME(codes) "!\xf9\4\x0c\0\0\0\0,\0\0\0\0\2\0\1\0\0\2\2" codes "\0"

static GBytes *make_top_down_bmp(void) {
  return LITERAL(BMP_START "\1\0\0\0\xfe\xff\xff\xff\1\0\x18\0\0\0\0\0" ZEROS "\0\0\xff\0\xff\0\0");
}

#define PACKED_BMP(bits, compression)                                                \
  "BM\0\0\0\0\0\0\0\0\x3e\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0" bits "\0" compression \
  "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\2\0\0\0\0\0\0\0\0\0\xff\0\xff\0\0\0"

static GBytes *make_rle8_bmp(void) {
  return LITERAL(PACKED_BMP("\x08", "\1") "\1\0\1\1\0\1");
}

static GBytes *make_rle4_bmp(void) {
  return LITERAL(PACKED_BMP("\4", "\2") "\2\1\0\1");
}

static GBytes *make_os2_bmp(void) {
  return LITERAL(
      "BM\0\0\0\0\0\0\0\0\x20\0\0\0\x0c\0\0\0\2\0\1\0\1\0\1\0\0\0\xff\xff\0\0\x40\0\0\0");
}

static GBytes *make_raw_psd(void) {
  return LITERAL(PSD_START "\0\0\xff\0\0\0\0\xff");
}

static GBytes *make_packed_psd(void) {
  return LITERAL(PSD_START "\0\1\0\3\0\2\0\3\1\xff\0\xff\0\1\0\xff");
}

static GBytes *make_gif(void) {
  return LITERAL(GIF_START GIF_FRAME("\x44\x0a"));
}

/* Its frames restore the previous one, which crashes stb_image's animation reader. */
static GBytes *make_animated_gif(void) {
  return LITERAL(GIF_START GIF_FRAME("\x44\x0a") GIF_FRAME("\x0c\x0a") GIF_FRAME("\x0c\x0a") ";");
}

typedef GBytes *(*MakeFile)(void);

static const MakeFile every_format[] = {
    make_png,     make_raw_tga,    make_packed_tga, make_bmp,  make_jpeg,     make_top_down_bmp,
    make_raw_psd, make_packed_psd, make_gif,        make_webp, make_rle8_bmp, make_rle4_bmp,
};

/* ---- Checks ------------------------------------------------------------------------------ */

/* The name misleads: content alone decides. */
static char *save(GBytes *file) {
  g_autofree char *old = test_scratch_path("art.dat");

  g_remove(old); /* replacing a file would wait for the disk */
  return test_scratch_file("art.dat", g_bytes_get_size(file) ? g_bytes_get_data(file, NULL) : "",
                           g_bytes_get_size(file));
}

static BasePicture *load(MakeFile make) {
  g_autoptr(GBytes) file = make();
  g_autofree char *path = save(file);
  g_autoptr(GError) error = NULL;
  BasePicture *picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, &error);

  g_assert_no_error(error);
  return picture;
}

static void check_path_refused(const char *path, gsize max_bytes, const char *cause) {
  g_autoptr(GError) error = NULL;

  g_assert_null(art_image_load(path, max_bytes, &error));
  g_assert_nonnull(strstr(error->message, path));
  if (strstr(error->message, cause) == NULL)
    g_test_fail_printf("expected “%s” in: %s", cause, error->message);
}

/* Takes over `file`. */
static void check_refused(GBytes *file, const char *cause) {
  g_autofree char *path = save(file);

  check_path_refused(path, BASE_MAX_PICTURE_BYTES, cause);
  g_bytes_unref(file);
}

static GBytes *with_byte_flipped(MakeFile make, gsize offset, guint8 bits) {
  GByteArray *file = g_bytes_unref_to_array(make());

  file->data[offset] ^= bits;
  return g_byte_array_free_to_bytes(file);
}

/* ---- Tests ------------------------------------------------------------------------------- */

static void test_decodes_exactly(void) {
  static const MakeFile samples[] = {make_png, make_raw_tga, make_packed_tga, make_bmp, make_webp};
  static const MakeFile pairs[] = {make_top_down_bmp, make_raw_psd,  make_packed_psd, make_gif,
                                   make_animated_gif, make_rle8_bmp, make_rle4_bmp,   make_os2_bmp};
  g_autoptr(BasePicture) sample = draw_sample();
  g_autoptr(BasePicture) jpeg = load(make_jpeg);

  for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autoptr(BasePicture) picture = load(samples[i]);

    g_assert_cmpint(picture->width, ==, WIDTH);
    g_assert_cmpmem(picture->rgba, 4 * WIDTH * picture->height, sample->rgba, 4 * WIDTH * HEIGHT);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(pairs); i++) {
    g_autoptr(BasePicture) picture = load(pairs[i]);

    g_assert_cmpmem(picture->rgba, 4 * picture->width * picture->height, RED_BLUE, 8);
  }
  g_assert_cmpmem(base_picture_at(jpeg, WIDTH - 1, HEIGHT - 1), 4, "\x80\x80\x80\xff", 4);
}

static void test_sniffs_by_content(void) {
  static const char *const others[] = {"", "{\"hitloom\": 1}", "BMX riders, and their hitboxes",
                                       "<?xml version=\"1.0\"?>", "RIFF1234WAVEfmt "};

  for (gsize i = 0; i < G_N_ELEMENTS(every_format); i++) {
    g_autoptr(GBytes) file = every_format[i]();
    g_autoptr(GBytes) start = g_bytes_new_from_bytes(file, 0, 18);

    g_assert_true(art_image_sniff(start));
  }
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
    g_autoptr(GBytes) start = g_bytes_new_static(others[i], strlen(others[i]));

    g_assert_false(art_image_sniff(start));
  }
}

static void test_refuses_what_is_no_image(void) {
  g_autofree char *missing = test_scratch_path("missing.png");
  g_autofree char *folder = g_path_get_dirname(missing);

  check_path_refused(missing, BASE_MAX_PICTURE_BYTES, "No such file");
  check_path_refused(folder, BASE_MAX_PICTURE_BYTES, "folder");
  check_refused(LITERAL(""), "empty");
  check_refused(LITERAL("Some notes on hitboxes\n"), "not a PNG, JPEG");
}

static void test_refuses_every_truncation(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(every_format); i++) {
    g_autoptr(GBytes) file = every_format[i]();

    /* It takes 17 bytes to know a TGA at all. */
    for (gsize length = 1; length < g_bytes_get_size(file); length++)
      check_refused(g_bytes_new_from_bytes(file, 0, length), length < 17 ? "" : "truncated");
  }
}

static void test_refuses_damage(void) {
  check_refused(with_byte_flipped(make_png, 19, 1), "PNG data is damaged"); /* the width */
  check_refused(with_byte_flipped(make_png, 80, 1), "PNG data is damaged"); /* a pixel */
  check_refused(with_byte_flipped(make_bmp, 21, 0x80), "BMP data is damaged");
  check_refused(LITERAL("\xff\xd8\xff\xd9"), "JPEG data is damaged");
  check_refused(LITERAL(GIF_START GIF_FRAME("\xfc\xff")), "GIF data is damaged");
}

static void test_refuses_oversized(void) {
  g_autoptr(GBytes) png = make_png();
  g_autofree char *path = save(png);
  g_autoptr(BasePicture) fitting = art_image_load(path, (gsize)4 * WIDTH * HEIGHT, NULL);

  g_assert_nonnull(fitting);
  check_path_refused(path, 4 * WIDTH * HEIGHT - 1, "7×5 px need 140 bytes");
  check_refused(
      LITERAL("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30\x08\6\0\0\0\x66\x27\xf8\xba"),
      "30000×30000 px, over the limit of 16,384 px a side");
  check_refused(with_byte_flipped(make_raw_tga, 13, 0x40), "16391×5 px, over the limit");
  check_refused(with_byte_flipped(make_top_down_bmp, 24, 1), "1×65538 px, over the limit");
  check_refused(with_byte_flipped(make_gif, 9, 0x40), "2×16385 px, over the limit");
  check_refused(with_byte_flipped(make_raw_psd, 18, 0x80), "2147483650×1 px, over the limit");
  check_refused(LITERAL("\xff\xd8\xff\xc0\0\x0b\x08\x75\x30\0\1\1\1\x11\0"), "1×30000 px, over");
}

static void test_loads_the_widest(void) {
  g_autoptr(BasePicture) widest = base_picture_new(HITLOOM_MAX_SIDE, 1);
  g_autoptr(GBytes) png = art_image_encode_png(widest, NULL);
  g_autofree char *path = save(png);
  g_autoptr(BasePicture) loaded = art_image_load(path, BASE_MAX_PICTURE_BYTES, NULL);

  g_assert_cmpint(loaded->width, ==, HITLOOM_MAX_SIDE);
}

static void test_names_unsupported_formats(void) {
  check_refused(LITERAL("RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\2\0\0\0\1\0\0\1\0\0"), "animated WebP");
  check_refused(LITERAL("\x80\0\0\0\xe0\xa5\1\0"), "Aseprite");
  check_refused(LITERAL("qoif\0\0\0\1"), "QOI");
  check_refused(LITERAL("MM\0*\0\0\0\x08"), "TIFF");
  check_refused(LITERAL("\x0a\5\1\x08"), "PCX");
  check_refused(with_byte_flipped(make_top_down_bmp, 30, 4), "BMP with a JPEG");
  check_refused(with_byte_flipped(make_raw_psd, 25, 7), "PSD other than");
  check_refused(LITERAL("\xff\xd8\xff\xc9\0\x0b\x08\0\1\0\1\1\1\x11\0"), "arithmetic-coded");
}

/* Whatever one byte becomes, the outcome is a picture or a message. */
static void test_survives_any_changed_byte(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(11);

  for (gsize i = 0; i < G_N_ELEMENTS(every_format); i++) {
    g_autoptr(GBytes) sound = every_format[i]();

    for (gsize offset = 0; offset < g_bytes_get_size(sound); offset++) {
      g_autoptr(GBytes) file =
          with_byte_flipped(every_format[i], offset, g_rand_int_range(random, 1, 256));
      g_autofree char *path = save(file);
      g_autoptr(GError) error = NULL;
      g_autoptr(BasePicture) picture = art_image_load(path, 1 << 20, &error);

      g_assert_true((picture == NULL) != (error == NULL));
    }
  }
}

static void test_clears_a_color(void) {
  g_autoptr(BasePicture) picture = load(make_gif);

  art_image_clear_color(picture, 0x0000ff);
  g_assert_cmpuint(base_picture_at(picture, 0, 0)[3], ==, 255);
  g_assert_cmpuint(base_picture_at(picture, 1, 0)[3], ==, 0);
}

/* Why a file of the corpus is refused, or NULL. */
static const char *expected_refusal(const char *name) {
  return g_str_has_suffix(name, ".pcx") ? "PCX" : NULL;
}

/* Returns how many images it checked. */
static int check_folder(const char *folder) {
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  int count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);

    if (!g_regex_match_simple("\\.(png|gif|tga|bmp|webp|pcx)$", name, 0, 0)) {
      count += check_folder(path);
      continue;
    }
    count++;
    if (expected_refusal(name) != NULL) {
      check_path_refused(path, BASE_MAX_PICTURE_BYTES, expected_refusal(name));
      continue;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(BasePicture) picture = art_image_load(path, BASE_MAX_PICTURE_BYTES, &error);

    g_assert_no_error(error);
    g_assert_nonnull(picture);
  }
  return count;
}

static void test_corpus(gconstpointer relative) {
  g_autofree char *folder = test_shared_path(relative);

  if (folder != NULL)
    g_assert_cmpint(check_folder(folder), >, 0);
}

static void test_packed_bmp_equals_its_png(void) {
  g_autofree char *bmp_path = test_shared_path("corpus/sheets/allegro-bmp-tga/alexlogo.bmp");

  if (bmp_path == NULL)
    return;

  g_autofree char *png_path = test_shared_path("corpus/sheets/allegro-bmp-tga/alexlogo.png");
  g_autoptr(BasePicture) bmp = art_image_load(bmp_path, BASE_MAX_PICTURE_BYTES, NULL);
  g_autoptr(BasePicture) png = art_image_load(png_path, BASE_MAX_PICTURE_BYTES, NULL);

  g_assert_cmpmem(bmp->rgba, 4 * bmp->width * bmp->height, png->rgba, 4 * png->width * png->height);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/image/decodes-exactly", test_decodes_exactly);
  g_test_add_func("/image/sniffs-by-content", test_sniffs_by_content);
  g_test_add_func("/image/refuses-what-is-no-image", test_refuses_what_is_no_image);
  g_test_add_func("/image/refuses-every-truncation", test_refuses_every_truncation);
  g_test_add_func("/image/refuses-damage", test_refuses_damage);
  g_test_add_func("/image/refuses-oversized", test_refuses_oversized);
  g_test_add_func("/image/loads-the-widest", test_loads_the_widest);
  g_test_add_func("/image/names-unsupported-formats", test_names_unsupported_formats);
  g_test_add_func("/image/survives-any-changed-byte", test_survives_any_changed_byte);
  g_test_add_func("/image/clears-a-color", test_clears_a_color);
  g_test_add_func("/image/packed-bmp-equals-its-png", test_packed_bmp_equals_its_png);
  g_test_add_data_func("/image/pngsuite", "corpus/pngsuite", test_corpus);
  g_test_add_data_func("/image/sheets", "corpus/sheets", test_corpus);
  return g_test_run();
}
