extends RefCounted

const Shapes = preload("shapes.gd")

const FUNCTIONS = {
	"axis": "Vector3.direction_to",
	"contains": "PhysicsDirectSpaceState3D.intersect_point",
	"intersects_capsule": "PhysicsDirectSpaceState3D.intersect_shape",
	"intersects_sphere": "PhysicsDirectSpaceState3D.intersect_shape",
}
const ADAPTED = ["contains", "intersects_capsule", "intersects_sphere"]


func op_axis(args):
	var capsule = args.record("capsule")
	if capsule.vec("a") == capsule.vec("b"):
		args.decline("there is no direction from a point to itself")
	return capsule.vec("a").direction_to(capsule.vec("b"))


func op_contains(args):
	var space = _space_with_capsule(args)
	return space.holds(args.vec("point"))


func op_intersects_capsule(args):
	var space = _space_with_capsule(args)
	return space.meets(Shapes.capsule(args.record("other")))


func op_intersects_sphere(args):
	var space = _space_with_capsule(args)
	return space.meets(Shapes.sphere(args.record("sphere")))


func _space_with_capsule(args):
	return Shapes.Space.new(Shapes.capsule(args.record("capsule")))
