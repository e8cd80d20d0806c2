extends Reference

const CLASS = "Plane"
const ADAPTED = ["side.box"]
const TAKE_AABBS = ["side.bounds"]


const CALLS_bounds = "AABB.intersects_plane"
func op_bounds(args):
	return _side_of(args.aabb("shape"), args.unit_plane("plane"))


const CALLS_box = "Transform.xform_inv"
func op_box(args):
	var box = args.turned_box("shape")
	return _side_of(box.aabb, box.pose.xform_inv(args.unit_plane("plane")))


# A sphere crosses a plane that has its centre to within its radius.
const CALLS_sphere = "Plane.has_point"
func op_sphere(args):
	var plane = args.unit_plane("plane")
	var sphere = args.sphere("shape")
	if plane.has_point(sphere.center, sphere.radius):
		return "crossing"
	return "front" if plane.is_point_over(sphere.center) else "back"


func _side_of(box, plane):
	if box.intersects_plane(plane):
		return "crossing"
	return "front" if plane.is_point_over(box.position) else "back"
