#include "impact.h"

/* Closing on an edge by less than this share of the slack is running along it. */
#define PARALLEL_SHARE (1.0 / 256)
/* Edges at less than this angle, in radians, lie along each other. */
#define ALONG_SINE 1e-9

/* One point of a core, on its way to the other core. */
typedef struct {
  const Path *path;
  const Core *own, *other;
  size_t index;
  HitloomVec2 at, move;
  bool reversed; /* the point is the still core's, as the moving one sees it */
} Probe;

/* `normal` leads from the probe's core to the other. */
static void report_strike(const Probe *probe, double time, HitloomVec2 normal, StrikeSort sort) {
  HitloomVec2 at = probe->reversed ? probe->at : vec_along(probe->at, probe->move, time);
  Strike strike = {time, vec_along((HitloomVec2){0, 0}, normal, probe->reversed ? -1 : 1),
                   vec_along(at, normal, probe->own->radius), sort};

  probe->path->found(probe->path->user, &strike);
}

static bool closes_on(const Probe *probe, HitloomVec2 normal) {
  return vec_dot(probe->move, normal) > probe->path->slack * PARALLEL_SHARE;
}

/* A polygon's corner: the ways along its two edges, and their outward normals. */
typedef struct {
  size_t count; /* 0 for a lone point */
  HitloomVec2 ways[2], normals[2];
  bool hollow;
} Tip;

static Tip tip_of(const Core *core, size_t index) {
  if (core->count < 3)
    return (Tip){.count = 0};

  size_t before = (index > 0 ? index : core->count) - 1;
  Tip tip = {.count = 2,
             .ways = {vec_unit(vec_sub(core->points[before], core->points[index])),
                      vec_unit(vec_sub(core_edge(core, index).to, core->points[index]))},
             .normals = {core_outward_normal(core, before), core_outward_normal(core, index)}};

  tip.hollow = vec_dot(tip.normals[0], tip.ways[1]) > ALONG_SINE;
  return tip;
}

static bool tip_is_beyond(const Tip *tip, HitloomVec2 normal) {
  return !tip->hollow && vec_dot(tip->ways[0], normal) >= -ALONG_SINE &&
         vec_dot(tip->ways[1], normal) >= -ALONG_SINE;
}

/* Two corners coincide. They pass if some edge parts them and the move does not cross it; in a
 * hollow corner, crossing either edge is a strike. */
static void strike_corner(const Probe *probe, size_t corner, double time) {
  Tip tips[2] = {tip_of(probe->own, probe->index), tip_of(probe->other, corner)};
  HitloomVec2 normals[4];
  size_t count = 0;

  for (size_t side = 0; side < 2; side++)
    for (size_t i = 0; i < tips[side].count; i++) {
      HitloomVec2 normal = vec_scale(tips[side].normals[i], side == 0 ? 1 : -1);

      if (!tip_is_beyond(&tips[1 - side], tips[side].normals[i]))
        continue;
      if (closes_on(probe, normal))
        normals[count++] = normal;
      else if (!tips[side].hollow && !probe->path->touching)
        return;
    }
  for (size_t i = 0; i < count; i++)
    report_strike(probe, time, normals[i], STRIKE_CORNER);
}

static void strike_edge(const Probe *probe, size_t index) {
  const Path *path = probe->path;
  double radius = probe->own->radius + probe->other->radius;
  Edge edge = core_edge(probe->other, index);
  HitloomVec2 along = vec_sub(edge.to, edge.from);
  double side = edge_side(edge, probe->at);
  /* The side from which it can be struck: a polygon's outside, or a rounded edge's nearer one. */
  double facing = radius > 0 ? copysign(1, side) : -probe->other->winding;
  double closing = -facing * vec_cross(along, probe->move);

  if (!(closing > 0))
    return;

  double length = vec_length(along);
  double gap = facing * side - radius * length; /* like `closing`, times the length */
  double least = path->slack * PARALLEL_SHARE * length;

  if (gap < -4 * path->slack * length || closing <= least ||
      closing - gap < (path->touching ? -least : least))
    return;

  double time = lesser(greater(gap / closing, 0), 1);
  double reach =
      vec_dot(vec_along(vec_sub(probe->at, edge.from), probe->move, time), along) / length;
  HitloomVec2 normal = {facing * along.y / length, -facing * along.x / length};

  if (reach < -path->slack || reach > length + path->slack)
    return;
  if (radius > 0 || (reach > path->slack && reach < length - path->slack))
    report_strike(probe, time, normal, STRIKE_FACE);
  else
    strike_corner(probe, reach < length / 2 ? index : (index + 1) % probe->other->count, time);
}

static void strike_disc(const Probe *probe, HitloomVec2 center) {
  double radius = probe->own->radius + probe->other->radius;
  double firm = greater(radius - probe->path->give, radius / 2);
  HitloomVec2 offset = vec_sub(center, probe->at);
  HitloomVec2 at_end = vec_sub(offset, probe->move);
  double speed_squared = vec_dot(probe->move, probe->move);
  double ahead = vec_dot(offset, probe->move);
  double aside = vec_cross(offset, probe->move);
  double room = ahead < speed_squared ? firm * firm * speed_squared - aside * aside
                                      : firm * firm - vec_dot(at_end, at_end);

  if (ahead <= probe->path->give * PARALLEL_SHARE * radius || room < 0 ||
      (room == 0 && !probe->path->touching))
    return;

  double half_chord = sqrt(greater(radius * radius * speed_squared - aside * aside, 0));
  double time = lesser(greater((ahead - half_chord) / speed_squared, 0), 1);
  HitloomVec2 way = radius > 0 ? vec_along(offset, probe->move, -time) : probe->move;

  report_strike(probe, time, vec_unit(way), STRIKE_CURVE);
}

static void strike_edges(Probe probe) {
  for (probe.index = 0; probe.other->count > 1 && probe.index < probe.own->count; probe.index++) {
    probe.at = probe.own->points[probe.index];
    for (size_t i = 0; i < core_edge_count(probe.other); i++)
      strike_edge(&probe, i);
  }
}

void hitloom_find_strikes(const Path *path, const Core *moving, const Core *still) {
  Probe probe = {.path = path, .own = moving, .other = still, .move = path->move};

  strike_edges(probe);
  strike_edges((Probe){.path = path,
                       .own = still,
                       .other = moving,
                       .move = vec_scale(path->move, -1),
                       .reversed = true});
  if (moving->radius + still->radius == 0 && moving->count + still->count > 2)
    return;
  for (size_t i = 0; i < moving->count; i++) {
    probe.at = moving->points[i];
    for (size_t j = 0; j < still->count; j++)
      strike_disc(&probe, still->points[j]);
  }
}
