extends Reference

const CLASS = "Quat"
const ADAPTED = ["quat.rotate"]


const CALLS_rotate = "Quat.xform"
func op_rotate(args):
	return args.unit_quat("q").xform(args.vec("v"))
