/* app-event-words.c: how the log names an event. */
#include "app/debugger/app-debugger.h"

#include "base/base-text.h"

static char *name_party(const char *actor, const char *part) {
  return part != NULL && !g_str_equal(actor, STAGE_TILES) ? g_strconcat(actor, ".", part, NULL)
                                                          : g_strdup(actor);
}

char *app_event_parties(const AppEvent *event) {
  g_autofree char *a = name_party(event->contact.a, event->contact.part_a);
  g_autofree char *b = name_party(event->contact.b, event->contact.part_b);

  return g_strconcat(a, " → ", b, NULL);
}

AppEventLook app_event_look(const AppEvent *event) {
  switch (event->kind) {
  case APP_EVENT_END:
    return (AppEventLook){C_("contact", "ends"), "hitloom-miss-symbolic", "dim-label"};
  case APP_EVENT_CAME:
    return (AppEventLook){C_("contact", "new"), "list-add-symbolic", "accent"};
  case APP_EVENT_WENT:
    return (AppEventLook){C_("contact", "gone"), "list-remove-symbolic", "success"};
  case APP_EVENT_TUNNEL:
    return (AppEventLook){_("passed through"), "go-jump-symbolic", "warning"};
  case APP_EVENT_DISPUTE:
    return (AppEventLook){event->game_hit ? _("game said hit") : _("game said miss"),
                          "dialog-warning-symbolic", "warning"};
  default:
    return (AppEventLook){C_("contact", "begins"), "hitloom-hit-symbolic", "error"};
  }
}
