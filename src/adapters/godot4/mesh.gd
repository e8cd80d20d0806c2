# The physics server's queries on a concave shape. It has no inside, and gives no closest point.
extends RefCounted

const Path = preload("path.gd")
const Results = preload("results.gd")
const Shapes = preload("shapes.gd")

const FUNCTIONS = {
	"cast_box": "PhysicsDirectSpaceState3D.cast_motion",
	"cast_capsule": "PhysicsDirectSpaceState3D.cast_motion",
	"cast_sphere": "PhysicsDirectSpaceState3D.cast_motion",
	"overlap_box": "PhysicsDirectSpaceState3D.intersect_shape",
	"overlap_capsule": "PhysicsDirectSpaceState3D.intersect_shape",
	"overlap_sphere": "PhysicsDirectSpaceState3D.intersect_shape",
	"rays": "PhysicsDirectSpaceState3D.intersect_ray",
}
const ADAPTED = [
	"cast_box", "cast_capsule", "cast_sphere", "overlap_box", "overlap_capsule", "rays"
]

# In metres: twice GJK_MIN_DISTANCE in gjk_epa.cpp, within which cast_motion finds a collision.
const TOUCHING = 0.0002


func op_cast_box(args):
	return _casts(args, Shapes.turned_box)


func op_cast_capsule(args):
	return _casts(args, Shapes.capsule)


func op_cast_sphere(args):
	return _casts(args, Shapes.sphere)


func op_overlap_box(args):
	return _overlaps(args, Shapes.turned_box)


func op_overlap_capsule(args):
	return _overlaps(args, Shapes.capsule)


func op_overlap_sphere(args):
	return _overlaps(args, Shapes.sphere)


func op_rays(args):
	var faces = args.faces("mesh")
	var space = Shapes.Space.new(Shapes.concave(faces))
	# No corner is farther than `reach` from the first.
	var first = faces[0] if faces else Vector3.ZERO
	var reach = Shapes.farthest(faces, first)
	var hits = []
	for parts in args.records("rays"):
		var ray = Path.new(parts)
		var end = ray.end_past(Shapes.distance(ray.from, first) + reach)
		var hit = space.state.intersect_ray(PhysicsRayQueryParameters3D.create(ray.from, end))
		if hit:
			var t = ray.time_at(hit.position)
			hits.append({"t": t, "position": hit.position, "triangle": hit.face_index})
		else:
			hits.append(Results.Miss)
	return hits


func _overlaps(args, make):
	var space = Shapes.Space.new(Shapes.concave(args.faces("mesh")))
	return args.records("shapes").map(func(parts): return space.meets(make.call(parts)))


# cast_motion ignores the whole of a mesh that the shape starts in, and its reference says to ask
# about that apart.
func _casts(args, make):
	var space = Shapes.Space.new(Shapes.concave(args.faces("mesh")))
	var shapes = args.records("shapes")
	var motions = args.vecs("motions")
	if motions.size() != shapes.size():
		args.fail("shapes and motions differ in length")
		return []
	var impacts = []
	for i in shapes.size():
		var moving = make.call(shapes[i])
		var impact = {"t": 0.0} if space.meets(moving) else space.impact(moving, motions[i])
		if not impact is Dictionary and space.meets(moving, TOUCHING):
			args.decline("cast_motion ignores a mesh that the shape touches at the start")
		impacts.append(impact)
	return impacts
