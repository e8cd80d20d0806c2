extends RefCounted

const Shapes = preload("shapes.gd")

const FUNCTIONS = {
	"bounds": "AABB.intersects_plane",
	"box": "Plane * Transform3D",
	"sphere": "Plane.has_point",
}
const ADAPTED = ["box"]
const TAKE_AABBS = ["bounds"]


func op_bounds(args):
	return _side_of(args.aabb("shape"), args.unit_plane("plane"))


# Godot's math has no turned box, so Godot takes the plane into the box's own frame.
func op_box(args):
	var box = args.record("shape")
	var half = box.vec("half_size")
	var plane = args.unit_plane("plane") * Shapes.pose_of(box)
	return _side_of(AABB(-half, half + half), plane)


# A sphere crosses a plane that has its centre to within its radius.
func op_sphere(args):
	var plane = args.unit_plane("plane")
	var sphere = args.record("shape")
	if plane.has_point(sphere.vec("center"), sphere.real("radius")):
		return "crossing"
	return "front" if plane.is_point_over(sphere.vec("center")) else "back"


func _side_of(box, plane):
	if box.intersects_plane(plane):
		return "crossing"
	return "front" if plane.is_point_over(box.position) else "back"
