extends Reference

const CLASS = "Vector3"


const CALLS_sphere = "Vector3.move_toward"
func op_sphere(args):
	var sphere = args.sphere("shape")
	return sphere.center.move_toward(args.vec("point"), sphere.radius)
