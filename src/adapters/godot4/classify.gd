extends RefCounted

const Shapes = preload("shapes.gd")

const FUNCTIONS = {
	"bounds_bounds": "AABB.encloses and intersects",
	"bounds_point": "AABB.has_point",
	"box_point": "PhysicsDirectSpaceState3D.intersect_point",
	"frustum_point": "Plane.is_point_over",
	"sphere_point": "PhysicsDirectSpaceState3D.intersect_point",
}
const ADAPTED = ["box_point"]
const TAKE_AABBS = ["bounds_bounds", "bounds_point"]


func op_bounds_bounds(args):
	var a = args.proper_aabb("a")
	var b = args.proper_aabb("b")
	if a.encloses(b):
		return "contains"
	return "intersects" if a.intersects(b) else "outside"


func op_bounds_point(args):
	return args.proper_aabb("a").has_point(args.vec("b"))


func op_box_point(args):
	var space = Shapes.Space.new(Shapes.turned_box(args.record("a")))
	return space.holds(args.vec("b"))


# The steps of Camera3D.is_position_in_frustum, which takes no planes.
func op_frustum_point(args):
	var point = args.vec("b")
	for plane in args.frustum("a"):
		if plane.is_point_over(point):
			return false
	return true


func op_sphere_point(args):
	var space = Shapes.Space.new(Shapes.sphere(args.record("a")))
	return space.holds(args.vec("b"))
