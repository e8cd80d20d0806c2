extends Reference


# Only a node composes the three.
func op_from_trs(args):
	var node = Spatial.new()
	node.translation = args.vec("position")
	node.rotation = args.vec("rotation")
	node.scale = args.vec("scale")
	var transform = node.transform
	node.free()
	return transform


func op_to_global(args):
	return args.transform("transform").xform(args.vec("point"))


# The steps of Spatial.to_local. xform_inv would assume a basis with no scale.
func op_to_local(args):
	return args.transform("transform").affine_inverse().xform(args.vec("point"))
