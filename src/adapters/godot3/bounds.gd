extends Reference

const CLASS = "Transform"
const TAKE_AABBS = ["bounds.transformed"]


const CALLS_transformed = "Transform.xform"
func op_transformed(args):
	return args.transform("transform").xform(args.aabb("box"))
