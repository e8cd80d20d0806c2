# The physics server's queries on the convex shapes. It gives a script no distance and no closest
# point.
extends RefCounted

const Path = preload("path.gd")
const Results = preload("results.gd")
const Shapes = preload("shapes.gd")

const SHAPES = ["sphere", "capsule", "box", "triangle", "hull"]
const VOLUMES = ["sphere", "bounds", "box"]
const CLASS = "PhysicsDirectSpaceState3D"

# The least margin of get_rest_info, which is TEST_MOTION_MARGIN_MIN_VALUE in godot_space_3d.cpp.
const REST_MARGIN = 0.0001


# Each operation's name, with its Callable and the name of Godot's function.
func operations():
	var all = {}
	for i in SHAPES.size():
		var a = SHAPES[i]
		all["ray." + a] = [_ray.bind(a), CLASS + ".intersect_ray"]
		for b in SHAPES.slice(i):
			# A triangle is a concave shape, and Godot does not collide two of those.
			if a == "triangle" and b == "triangle":
				continue
			var pair = a + "_" + b
			all["overlap." + pair] = [_overlap.bind(a, b), CLASS + ".intersect_shape"]
			all["penetration." + pair] = [_penetration.bind(a, b), CLASS + ".collide_shape"]
			all["cast." + pair] = [_cast.bind(a, b), CLASS + ".cast_motion"]
	for a in VOLUMES:
		for b in VOLUMES + ["triangle"]:
			# Two bounds are two AABBs, in classify.gd.
			if a != "bounds" or b != "bounds":
				all["classify.%s_%s" % [a, b]] = [_overlap.bind(a, b), CLASS + ".intersect_shape"]
	return all


func _overlap(args, a, b):
	var space = Shapes.Space.new(_shape(b, args.record("b")))
	return space.meets(_shape(a, args.record("a")))


# collide_shape keeps the deepest pair of points, and get_rest_info gives the normal. Where two
# ways out are equally short the calls may choose differently, and the points are then left out.
func _penetration(args, a, b):
	var first = _shape(a, args.record("a"))
	var space = Shapes.Space.new(_shape(b, args.record("b")))
	var points = space.state.collide_shape(first.as_query(), 1)
	if points.is_empty():
		return {"hit": false}
	var contact = {"hit": true, "depth": Shapes.distance(points[0], points[1])}
	var rest = space.state.get_rest_info(first.as_query())
	if rest:
		contact["normal"] = rest.normal
	if not rest or (points[0] + rest.normal * contact.depth).distance_to(points[1]) <= REST_MARGIN:
		contact.merge({"point_a": points[0], "point_b": points[1]})
	return contact


func _cast(args, a, b):
	var pair = [_shape(a, args.record("a")), _shape(b, args.record("b"))]
	var motion = args.vec("motion")
	# A concave shape is for static bodies. The other one meets it as soon, moving the other way.
	if a == "triangle":
		pair.reverse()
		motion = -motion
	var space = Shapes.Space.new(pair[1])
	return space.impact(pair[0], motion)


func _ray(args, kind):
	var ray = Path.new(args)
	var shape = _shape(kind, args.record("shape"))
	var farthest = Shapes.distance(ray.from, shape.transform.origin) + shape.reach
	var query = PhysicsRayQueryParameters3D.create(ray.from, ray.end_past(farthest))
	query.hit_from_inside = true
	var space = Shapes.Space.new(shape)
	var hit = space.state.intersect_ray(query)
	if not hit:
		return Results.Miss
	return {"t": ray.time_at(hit.position), "position": hit.position, "normal": hit.normal}


func _shape(kind, parts):
	match kind:
		"sphere":
			return Shapes.sphere(parts)
		"capsule":
			return Shapes.capsule(parts)
		"bounds":
			return Shapes.box(parts)
		"box":
			return Shapes.turned_box(parts)
		"triangle":
			return Shapes.triangle(parts)
	return Shapes.hull(parts)
