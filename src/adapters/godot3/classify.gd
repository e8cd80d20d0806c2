extends Reference

const CLASS = "AABB"
const ADAPTED = ["classify.box_point"]
const TAKE_AABBS = ["classify.bounds_bounds", "classify.bounds_point"]


const CALLS_bounds_bounds = "AABB.encloses and intersects"
func op_bounds_bounds(args):
	var a = args.aabb("a")
	var b = args.aabb("b")
	if a.encloses(b):
		return "contains"
	return "intersects" if a.intersects(b) else "outside"


const CALLS_bounds_point = "AABB.has_point"
func op_bounds_point(args):
	return args.aabb("a").has_point(args.vec("b"))


const CALLS_box_point = "Transform.xform_inv"
func op_box_point(args):
	var box = args.turned_box("a")
	return box.aabb.has_point(box.pose.xform_inv(args.vec("b")))


const CALLS_frustum_point = "Plane.is_point_over"
func op_frustum_point(args):
	var point = args.vec("b")
	for plane in args.frustum("a"):
		if plane.is_point_over(point):
			return false
	return true
