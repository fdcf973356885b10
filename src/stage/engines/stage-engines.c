#include "base/base-text.h"
#include "stage/engines/engine.h"

static StageEngineAnswer standing_in(StageEngineAnswer answer, const char *stand_in) {
  answer.outcome = STAGE_ENGINE_CANNOT_SAY;
  answer.stand_in = stand_in;
  return answer;
}

static StageEngineAnswer judge_shapes_then_pixels(const StageEngine *engine, const EngineSprite *a,
                                                  const EngineSprite *b,
                                                  const HitloomRules *rules) {
  StageEngineAnswer shapes = engine_judge_shapes(engine, a, b, rules);

  if (engine->art == ENGINE_ART_NONE)
    return standing_in(shapes, _("It has no test of pixels, so the shapes alone stand in."));
  if (rules->test == HITLOOM_TEST_PIXELS_IN_SHAPES)
    shapes = standing_in(shapes, _("It has no such test, so shapes-then-pixels stands in."));
  if (!shapes.hit)
    return shapes;

  StageEngineAnswer pixels = engine_judge_pixels(engine, a, b);

  if (pixels.hit && pixels.reason == NULL)
    pixels.reason = shapes.reason;
  if (shapes.outcome == STAGE_ENGINE_CANNOT_SAY &&
      (pixels.hit || rules->test == HITLOOM_TEST_PIXELS_IN_SHAPES))
    return standing_in(pixels, shapes.stand_in);
  return pixels;
}

static StageEngineAnswer judge(const StageEngine *engine, const EngineSprite *a,
                               const EngineSprite *b, const HitloomRules *rules) {
  switch (rules->test) {
  case HITLOOM_TEST_SHAPES:
    return engine_judge_shapes(engine, a, b, rules);
  case HITLOOM_TEST_BOUNDS:
    return engine_judge_bounds(engine, a, b, rules);
  case HITLOOM_TEST_PIXELS:
    if (engine->art != ENGINE_ART_NONE)
      return engine_judge_pixels(engine, a, b);
    return standing_in(engine_judge_bounds(engine, a, b, rules),
                       _("It has no test of pixels, so the boxes around them stand in."));
  case HITLOOM_TEST_LEADING_EDGE:
    return standing_in(engine_judge_shapes(engine, a, b, rules),
                       _("It has no leading-edge test, so its test of the shapes stands in."));
  default:
    return judge_shapes_then_pixels(engine, a, b, rules);
  }
}

static EngineSprite moved(EngineSprite sprite, HitloomVec2 move) {
  sprite.posed.pose.x += move.x;
  sprite.posed.pose.y += move.y;
  return sprite;
}

StageEngineAnswer stage_engine_ask(const StageEngine *engine, const StageVerdict *verdict,
                                   const DocFrame *frame_a, const DocFrame *frame_b,
                                   const HitloomVec2 *moves) {
  const HitloomVec2 still = {0, 0};
  EngineSprite a = moved(engine_sprite(&verdict->a, frame_a), moves != NULL ? moves[0] : still);
  EngineSprite b = moved(engine_sprite(&verdict->b, frame_b), moves != NULL ? moves[1] : still);
  StageEngineAnswer answer = judge(engine, &a, &b, &verdict->rules);

  if (moves != NULL && (moves[0].x != moves[1].x || moves[0].y != moves[1].y))
    answer = standing_in(answer, _("It tests one position, so the end of the move stands in."));
  answer.differs = answer.outcome != STAGE_ENGINE_CANNOT_SAY && answer.hit != verdict->hit;
  if (!answer.differs && answer.outcome != STAGE_ENGINE_BORDERLINE)
    answer.reason = NULL;
  return answer;
}

const char *stage_engine_outcome_words(const StageEngineAnswer *answer) {
  if (answer->outcome == STAGE_ENGINE_CANNOT_SAY)
    return _("cannot say");
  if (answer->outcome == STAGE_ENGINE_BORDERLINE)
    return answer->hit ? _("borderline hit") : _("borderline miss");
  return answer->hit ? _("hit") : _("miss");
}

static void add_sentence(GString *text, const char *sentence) {
  if (sentence != NULL)
    g_string_append_printf(text, " %s", sentence);
}

char *stage_engine_words(const StageEngineAnswer *answer) {
  GString *text = g_string_new(NULL);

  /* Translators: an engine's function, and a verdict such as "hit" or "cannot say". */
  g_string_printf(text, answer->differs ? _("%s: %s, unlike Hitloom.") : _("%s: %s."),
                  answer->function, stage_engine_outcome_words(answer));
  add_sentence(text, answer->reason);
  add_sentence(text, answer->stand_in);
  if (answer->outcome == STAGE_ENGINE_CANNOT_SAY)
    add_sentence(text, answer->hit ? _("That gives a hit.") : _("That gives a miss."));
  if (answer->borderline)
    add_sentence(text, _("This close to the edge, floating-point rounding may decide."));
  return g_string_free(text, FALSE);
}
