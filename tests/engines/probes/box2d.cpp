// Reads pairs of convex shapes, each "TYPE COUNT NUMBER...", and prints a verdict for each pair.
#include <box2d/box2d.h>
#include <iostream>
#include <string>

struct Piece {
  b2PolygonShape polygon;
  b2CircleShape circle;
  b2EdgeShape edge;
};

static const b2Shape *read_shape(Piece &piece) {
  std::string type;
  size_t count = 0;
  float n[2 * b2_maxPolygonVertices + 1] = {};
  b2Vec2 corners[b2_maxPolygonVertices];

  if (!(std::cin >> type >> count) || count / 2 > b2_maxPolygonVertices)
    return nullptr;
  for (size_t i = 0; i < count; i++)
    if (!(std::cin >> n[i]))
      return nullptr;
  for (size_t i = 0; i < count / 2; i++)
    corners[i].Set(n[2 * i], n[2 * i + 1]);
  if (type == "rect") {
    piece.polygon.SetAsBox(n[2] / 2, n[3] / 2, corners[0] + 0.5F * corners[1], 0);
    return &piece.polygon;
  }
  if (type == "polygon") {
    piece.polygon.Set(corners, int(count / 2));
    return &piece.polygon;
  }
  if (type == "capsule") {
    piece.edge.SetTwoSided(corners[0], corners[1]);
    piece.edge.m_radius = n[4];
    return &piece.edge;
  }
  piece.circle.m_p = corners[0];
  piece.circle.m_radius = n[2];
  return &piece.circle;
}

int main() {
  b2Transform still;
  Piece first, second;

  still.SetIdentity();
  for (;;) {
    const b2Shape *a = read_shape(first);
    const b2Shape *b = read_shape(second);

    if (a == nullptr || b == nullptr)
      return 0;
    std::cout << b2TestOverlap(a, 0, b, 0, still, still) << '\n';
  }
}
