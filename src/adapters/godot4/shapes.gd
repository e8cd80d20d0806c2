# The wire's shapes as the physics server's, and its queries on them. A script's numbers are
# doubles and a Vector3's are not, so the arithmetic here is on single numbers (WIRE-13).
extends RefCounted

const Results = preload("results.gd")


class Placed:
	var shape: RID
	var transform: Transform3D
	var reach: float  # No part of the shape is farther from its origin.

	func _init(created, data, radius, center, basis = Basis()):
		shape = created
		reach = radius
		transform = Transform3D(basis, center)
		PhysicsServer3D.shape_set_data(shape, data)

	func _notification(what):
		if what == NOTIFICATION_PREDELETE:
			PhysicsServer3D.free_rid(shape)

	func as_query():
		var query = PhysicsShapeQueryParameters3D.new()
		query.shape_rid = shape
		query.transform = transform
		return query


# A space of its own with one static body, so that no answer depends on an earlier request.
class Space:
	var state: PhysicsDirectSpaceState3D

	var _placed
	var _space = PhysicsServer3D.space_create()
	var _body = PhysicsServer3D.body_create()

	func _init(placed):
		_placed = placed
		PhysicsServer3D.body_set_mode(_body, PhysicsServer3D.BODY_MODE_STATIC)
		PhysicsServer3D.body_add_shape(_body, placed.shape)
		PhysicsServer3D.body_set_state(
			_body, PhysicsServer3D.BODY_STATE_TRANSFORM, placed.transform
		)
		PhysicsServer3D.body_set_space(_body, _space)
		state = PhysicsServer3D.space_get_direct_state(_space)

	func _notification(what):
		if what == NOTIFICATION_PREDELETE:
			PhysicsServer3D.free_rid(_body)
			PhysicsServer3D.free_rid(_space)

	func meets(placed, margin = 0.0):
		var query = placed.as_query()
		query.margin = margin
		return not state.intersect_shape(query, 1).is_empty()

	# The time is Godot's "safe" one, which is 1 for a miss.
	func impact(placed, motion):
		var query = placed.as_query()
		query.motion = motion
		var safe = state.cast_motion(query)[0]
		return Results.Miss if safe == 1 else {"t": safe}

	func holds(point):
		var query = PhysicsPointQueryParameters3D.new()
		query.position = point
		return not state.intersect_point(query, 1).is_empty()


static func sphere(parts):
	var radius = parts.real("radius")
	return Placed.new(PhysicsServer3D.sphere_shape_create(), radius, radius, parts.vec("center"))


static func box(parts):
	var low = parts.vec("min")
	var high = parts.vec("max")
	var half = Vector3((high.x - low.x) / 2, (high.y - low.y) / 2, (high.z - low.z) / 2)
	return _box(parts, half, _middle(low, high), Basis())


static func turned_box(parts):
	return _box(parts, parts.vec("half_size"), parts.vec("center"), _rotation(parts))


# From a turned box's own frame to the world.
static func pose_of(parts):
	return Transform3D(_rotation(parts), parts.vec("center"))


# A mesh of one, as a level has it.
static func triangle(parts):
	return concave(PackedVector3Array([parts.vec("a"), parts.vec("b"), parts.vec("c")]))


static func concave(corners):
	var data = {"faces": corners, "backface_collision": true}
	var created = PhysicsServer3D.concave_polygon_shape_create()
	return Placed.new(created, data, farthest(corners), Vector3.ZERO)


static func hull(parts):
	var points = parts.vecs("points")
	var origin = parts.vec("position") if parts.has("position") else Vector3.ZERO
	var created = PhysicsServer3D.convex_polygon_shape_create()
	return Placed.new(created, points, farthest(points), origin, _rotation(parts))


# Godot's capsule lies along Y, and its height includes the caps.
static func capsule(parts):
	var a = parts.vec("a")
	var b = parts.vec("b")
	var radius = parts.real("radius")
	var length = distance(a, b)
	var basis = Basis()
	if length > 0:
		basis = _turning_y_to((b.x - a.x) / length, (b.y - a.y) / length, (b.z - a.z) / length)
	var data = {"radius": radius, "height": length + 2 * radius}
	var created = PhysicsServer3D.capsule_shape_create()
	return Placed.new(created, data, length / 2 + radius, _middle(a, b), basis)


static func distance(a, b):
	return sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2 + (b.z - a.z) ** 2)


static func _box(parts, half, center, basis):
	if half != half.abs():
		parts.decline("a BoxShape3D cannot have a negative size")
	return Placed.new(PhysicsServer3D.box_shape_create(), half, farthest([half]), center, basis)


static func farthest(points, from = Vector3.ZERO):
	var most = 0.0
	for point in points:
		most = max(most, distance(from, point))
	return most


# One that is left out is no turn.
static func _rotation(parts):
	return Basis(parts.unit_quat("rotation")) if parts.has("rotation") else Basis()


static func _middle(a, b):
	return Vector3((a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2)


# The shortest turn from Y to a unit vector or its opposite, which serves a capsule as well. It is
# exact for a coordinate axis.
static func _turning_y_to(x, y, z):
	if y < 0:
		return _turning_y_to(-x, -y, -z)
	var k = 1 / (1 + y)
	return Basis(
		Vector3(1 - k * x * x, -x, -k * x * z),
		Vector3(x, y, z),
		Vector3(-k * x * z, -z, 1 - k * z * z)
	)
