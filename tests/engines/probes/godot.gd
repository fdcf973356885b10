# Reads pairs.json, in which a side is a list of convex shapes, and prints a verdict for each pair.
extends SceneTree


# Returns a Shape2D and where it stands.
func place(piece):
	var n = piece.values()[0]
	var at = Vector2(n[0], n[1])
	var angle = 0.0
	var shape
	match piece.keys()[0]:
		"rect":
			shape = RectangleShape2D.new()
			shape.extents = Vector2(n[2], n[3]) / 2
			at += shape.extents
		"circle", "point":
			shape = CircleShape2D.new()
			shape.radius = n[2] if n.size() > 2 else 0.0
		"capsule":
			var along = Vector2(n[2], n[3]) - at
			shape = CapsuleShape2D.new()
			shape.radius = n[4]
			shape.height = along.length()
			angle = along.angle() - PI / 2
			at += along / 2
		"polygon":
			var corners = PoolVector2Array()
			for i in range(0, n.size(), 2):
				corners.append(Vector2(n[i], n[i + 1]) - at)
			shape = ConvexPolygonShape2D.new()
			shape.points = corners
	return [shape, Transform2D(angle, at)]


func collide(pair):
	for first in pair[0]:
		for second in pair[1]:
			var a = place(first)
			var b = place(second)
			if a[0].collide(a[1], b[0], b[1]):
				return true
	return false


func _init():
	var file = File.new()
	file.open("res://pairs.json", File.READ)
	for pair in parse_json(file.get_as_text()):
		print("verdict ", int(collide(pair)))
	quit()
