# Does the jobs in jobs.json in turn, and prints each result as a line of JSON.
extends SceneTree

const SPACING = 256


func _initialize():
	var file = File.new()
	file.open("res://jobs.json", File.READ)
	yield(self, "physics_frame")
	for job in parse_json(file.get_as_text()):
		var result = call(job.do, job)
		if result is GDScriptFunctionState:
			result = yield(result, "completed")
		print("= ", to_json(result))
		for child in root.get_children():
			child.queue_free()
		yield(self, "physics_frame")
	quit()


func settle(ticks = 3):
	for _tick in range(ticks):
		yield(self, "physics_frame")


func spawn(scene, at = Vector2(), flip = false):
	var actor = scene.instance()
	actor.position = at
	actor.scale.x = -1 if flip else 1
	root.add_child(actor)
	actor.get_node("AnimationPlayer").playback_process_mode = AnimationPlayer.ANIMATION_PROCESS_MANUAL
	return actor


func seek(actor, moment):
	actor.get_node("AnimationPlayer").play(moment[0])
	actor.get_node("AnimationPlayer").seek(moment[1], true)


func plain(value):
	if value is Vector2:
		return [value.x, value.y]
	if value is Rect2:
		return plain(value.position) + plain(value.size)
	if value is PoolVector2Array:
		var numbers = []
		for corner in value:
			numbers += plain(corner)
		return numbers
	if value is Texture:
		return value.resource_path.trim_prefix("res://")
	if value is Shape2D:
		return describe(value, ["extents", "radius", "height"])
	return value


func describe(object, names):
	var found = {"type": object.get_class(), "meta": {}}
	for name in names:
		if object.get(name) != null:
			found[name] = plain(object.get(name))
	for name in object.get_meta_list():
		found.meta[name] = object.get_meta(name)
	return found


func describe_nodes(actor, node, found):
	found[str(actor.get_path_to(node))] = describe(node, [
		"texture", "centered", "region_enabled", "region_rect", "offset", "flip_h", "flip_v",
		"collision_layer", "collision_mask", "disabled", "position", "rotation", "shape", "polygon"])
	for child in node.get_children():
		describe_nodes(actor, child, found)
	return found


# The nodes as loaded, and at each moment. A second copy moves meanwhile, and must not matter.
func walk(job):
	var scene = load(job.scene)
	var actor = spawn(scene)
	var twin = spawn(scene)
	var player = actor.get_node("AnimationPlayer")
	var found = {"loaded": describe_nodes(actor, actor, {}), "states": [], "clips": {}}
	for i in range(job.moments.size()):
		seek(actor, job.moments[i])
		seek(twin, job.moments[i - 1])
		found.states.append(describe_nodes(actor, actor, {}))
	for name in player.get_animation_list():
		found.clips[name] = describe(player.get_animation(name), ["length", "loop"])
		found.clips[name].next = player.animation_get_next(name)
	return found


# The nodes after each stretch of time.
func play(job):
	var actor = spawn(load(job.scene))
	var states = []
	actor.get_node("AnimationPlayer").play(job.animation)
	for seconds in job.stretches:
		actor.get_node("AnimationPlayer").advance(seconds)
		states.append(describe_nodes(actor, actor, {}))
	return states


# The parts that overlap in each case. The actors stay put, and come from another frame.
func meet(job):
	var scene = load(job.scene)
	var couples = []
	for case in job.cases:
		var at = Vector2(couples.size() % 16, couples.size() >> 4) * SPACING
		couples.append([
			spawn(scene, at, case.a_flip),
			spawn(scene, at + Vector2(case.at[0], case.at[1]), case.b_flip)])
	for back in [1, 0]:
		for i in range(couples.size()):
			seek(couples[i][0], job.cases[i - back].a)
			seek(couples[i][1], job.cases[i - back].b)
		yield(settle(), "completed")
	var found = []
	for couple in couples:
		found.append([])
		for area in couple[0].get_node("Parts").get_children():
			for other in area.get_overlapping_areas():
				if other.owner == couple[1]:
					found[-1].append([area.get_meta("name"), other.get_meta("name")])
	return found


# Runs the manual's script beside a dummy, and gives the frame that it shows on request.
func manual(job):
	var game = load(job.script).new()
	spawn(load(job.scene), Vector2(job.at[0], job.at[1]))
	root.add_child(game)
	yield(game.hero.get_node("AnimationPlayer"), "animation_finished")
	yield(settle(1), "completed")
	game.show_frame(job.frame)
	yield(settle(), "completed")
	return describe_nodes(game.hero, game.hero, {})
