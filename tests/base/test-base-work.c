#include "base/base-text.h"
#include "base/base-work.h"

static gboolean host_cancels;
static gint released; /* atomic: the host has seen the work half done */

static gboolean count_up(gpointer thread, GError **error) {
  *(GThread **)thread = g_thread_self();
  while (base_work_step(1, 2) && !g_atomic_int_get(&released))
    g_thread_yield();
  return TRUE;
}

static gboolean refuse(gpointer data, GError **error) {
  return base_fail(error, "no");
}

static void host(BaseWork *work) {
  g_autoptr(GError) error = NULL;

  while (base_work_fraction(work) != 0.5 && !base_work_is_done(work))
    g_thread_yield();
  g_assert_true(base_work_is_hosted());
  g_assert_false(base_work_run("Nested", refuse, NULL, &error));
  g_assert_error(error, BASE_ERROR, BASE_ERROR_CANCELLED);
  if (host_cancels)
    base_work_cancel(work);
  else
    g_atomic_int_set(&released, TRUE);
}

static void test_without_a_host(void) {
  GThread *thread = NULL;

  base_work_set_host(NULL, 0);
  released = TRUE;
  g_assert_true(base_work_run("Count", count_up, &thread, NULL));
  g_assert_true(thread == g_thread_self());
}

static void test_hosted(void) {
  g_autoptr(GError) error = NULL;
  GThread *thread = NULL;

  base_work_set_host(host, 0);
  released = host_cancels = FALSE;
  g_assert_true(base_work_run("Count", count_up, &thread, NULL));
  g_assert_true(thread != g_thread_self());
  g_assert_false(base_work_is_hosted());
  g_assert_false(base_work_run("Refuse", refuse, NULL, &error));
  g_assert_cmpstr(error->message, ==, "no");
}

static void test_cancelled(void) {
  g_autoptr(GError) error = NULL;
  GThread *thread = NULL;

  base_work_set_host(host, 0);
  released = FALSE;
  host_cancels = TRUE;
  g_assert_false(base_work_run("Count", count_up, &thread, &error));
  g_assert_error(error, BASE_ERROR, BASE_ERROR_CANCELLED);
  g_assert_cmpstr(error->message, ==, "Count: cancelled");
  g_assert_true(base_work_wanted());
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/work/without-a-host", test_without_a_host);
  g_test_add_func("/work/hosted", test_hosted);
  g_test_add_func("/work/cancelled", test_cancelled);
  return g_test_run();
}
