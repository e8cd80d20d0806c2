# Calls Godot 4 on a table of cases: godot --headless --script godot4.gd < CASES
#
# It uses shape resources, where the adapter gives the server their data. A query's margin is zero
# by default, and Godot Physics, which is the default, does not use a shape's.
extends SceneTree


func _initialize():
	quit()
	var text = ""
	var part = OS.read_buffer_from_stdin(65536)
	while not part.is_empty():
		text += part.get_string_from_utf8()
		part = OS.read_buffer_from_stdin(65536)
	for line in text.split("\n", false):
		print(JSON.stringify({"result": answer(JSON.parse_string(line))}, "", false, true))


func answer(request):
	var query = request.op.get_slice(".", 0)
	var kinds = request.op.get_slice(".", 1).split("_")
	var args = request.args
	var on_mesh = query == "mesh"
	var given = args.mesh if on_mesh else args.get("b", args.get("shape"))
	var still = solid("mesh" if on_mesh else kinds[-1], given)
	var moving = solid(kinds[0], args.a) if args.has("a") else null
	var motion = vec(args.get("motion", [0, 0, 0]))
	if query == "cast" and kinds[0] == "triangle":  # A mesh is for static bodies.
		var mesh = moving
		moving = still
		still = mesh
		motion = -motion

	var space = PhysicsServer3D.space_create()
	var body = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(body, still.shape.get_rid())
	PhysicsServer3D.body_set_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM, still.pose)
	PhysicsServer3D.body_set_space(body, space)
	var state = PhysicsServer3D.space_get_direct_state(space)
	var result
	if on_mesh:
		result = each_query(state, kinds, args, still)
	else:
		result = ray(state, args, still) if query == "ray" else pair(state, query, moving, motion)
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.free_rid(space)
	return result


func each_query(state, kinds, args, mesh):
	if kinds[0] == "rays":
		var hits = args.rays.map(func(each): return ray(state, each, mesh))
		return hits.map(func(hit): return {"t": hit.t, "position": hit.position} if hit else null)
	var results = []
	for i in args.shapes.size():
		var shape = solid(kinds[1], args.shapes[i])
		var result = pair(state, "overlap", shape, Vector3.ZERO)
		if kinds[0] == "cast":  # It would ignore a mesh that it starts in.
			result = {"t": 0} if result else pair(state, "cast", shape, vec(args.motions[i]))
		results.append(result)
	return results


func pair(state, query, moving, motion):
	var asked = PhysicsShapeQueryParameters3D.new()
	asked.shape = moving.shape
	asked.transform = moving.pose
	asked.motion = motion
	if query == "overlap":
		return not state.intersect_shape(asked).is_empty()
	if query == "cast":
		var safe = state.cast_motion(asked)[0]
		return null if safe == 1 else {"t": safe}
	var points = state.collide_shape(asked, 1)
	if points.is_empty():
		return {"hit": false}
	var contact = {"hit": true, "depth": points[0].distance_to(points[1])}
	var rest = state.get_rest_info(asked)
	if rest:
		contact["normal"] = list(rest.normal)
	# Unless the two calls chose different ways out.
	if not rest or (points[1] - points[0]).distance_to(rest.normal * contact.depth) <= 0.0001:
		contact.merge({"point_a": list(points[0]), "point_b": list(points[1])})
	return contact


func ray(state, args, target):
	var from = vec(args.from)
	var dir = vec(args.dir)
	var speed = size(list(dir))
	var last = 2 * (size(span(target.middle, from)) + target.reach) / speed
	last = min(last, single(args.get("max_t", INF)))
	var to = Vector3(from.x + dir.x * last, from.y + dir.y * last, from.z + dir.z * last)
	var asked = PhysicsRayQueryParameters3D.create(from, to)
	asked.hit_from_inside = true
	var hit = state.intersect_ray(asked)
	if not hit:
		return null
	var t = (hit.position - from).dot(dir) / speed ** 2
	return {"t": t, "position": list(hit.position), "normal": list(hit.normal)}


func solid(kind, given):
	var q = given.get("rotation", [0, 0, 0, 1]).map(single)
	var turn = Quaternion(q[0] / size(q), q[1] / size(q), q[2] / size(q), q[3] / size(q))
	var pose = Transform3D(Basis(turn), vec(given.get("center", given.get("position", [0, 0, 0]))))
	var shape
	var reach = single(given.get("radius", 0))
	var points = []
	match kind:
		"sphere":
			shape = SphereShape3D.new()
			shape.radius = given.radius
		"capsule":
			var axis = span(vec(given.a), vec(given.b))
			var length = size(axis)
			shape = CapsuleShape3D.new()
			shape.radius = given.radius
			shape.height = length + 2 * reach
			reach += length / 2
			pose = Transform3D(along(axis), (vec(given.a) + vec(given.b)) / 2)
		"box":
			shape = BoxShape3D.new()
			shape.size = vec(given.half_size) * 2
			points = [vec(given.half_size)]
		"triangle":
			points = [given.a, given.b, given.c].map(vec)
			shape = ConcavePolygonShape3D.new()
			shape.backface_collision = true
			shape.set_faces(points)
		"mesh":
			for corners in given.triangles:
				points.append_array(corners.map(func(index): return vec(given.vertices[int(index)])))
			shape = ConcavePolygonShape3D.new()
			shape.backface_collision = true
			shape.set_faces(points)
		"hull":
			points = given.points.map(vec)
			shape = ConvexPolygonShape3D.new()
			shape.points = points
	var pivot = points[0] if kind == "mesh" else Vector3.ZERO
	for point in points:
		reach = max(reach, size(span(pivot, point)))
	return {"shape": shape, "pose": pose, "middle": pose.origin + pivot, "reach": reach}


# The shortest turn from Y to a line.
func along(axis):
	var length = size(axis) * (-1 if axis[1] < 0 else 1)
	if length == 0:
		return Basis()
	var x = axis[0] / length
	var y = axis[1] / length
	var z = axis[2] / length
	var k = 1 / (1 + y)
	var side = Vector3(1 - k * x * x, -x, -k * x * z)
	return Basis(side, Vector3(x, y, z), Vector3(-k * x * z, -z, 1 - k * z * z))


func single(number):
	return PackedFloat32Array([number])[0]


func vec(numbers):
	return Vector3(numbers[0], numbers[1], numbers[2])


# JSON has no NaN, so a vector that is not finite is given in words.
func list(v):
	return [v.x, v.y, v.z].map(func(each): return each if is_finite(each) else str(each))


func span(from, to):
	return [to.x - from.x, to.y - from.y, to.z - from.z]


func size(numbers):
	return sqrt(numbers.reduce(func(sum, each): return sum + each * each, 0.0))
