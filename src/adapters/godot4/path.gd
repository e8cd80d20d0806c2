# A request's ray. Godot mostly casts segments, and gives points where the wire has times. A
# script's numbers are doubles and a Vector3's are not, so the arithmetic is on single numbers.
extends RefCounted

var from: Vector3
var dir: Vector3
var max_t: float


func _init(args):
	from = args.vec("from")
	dir = args.vec("dir")
	max_t = args.real("max_t") if args.has("max_t") else INF


func time_at(point):
	if dir == Vector3.ZERO:
		return 0.0
	var along = 0.0
	for axis in 3:
		along += (point[axis] - from[axis]) * dir[axis]
	return along / _dot(dir, dir)


# An end that is well past everything within this distance of the start.
func end_past(distance):
	return _end(distance / sqrt(_dot(dir, dir)) if dir else 0.0)


# An end that is well past each of these outward planes that the ray comes in through.
func end_past_planes(planes):
	var last_entry = 0.0
	for plane in planes:
		var approach = -_dot(plane.normal, dir)
		if approach > 0:
			last_entry = max(last_entry, (_dot(plane.normal, from) - plane.d) / approach)
	return _end(last_entry if last_entry > 0 else 1.0)


# At twice the time, or at max_t if that is sooner: a longer segment would only cost Godot digits.
func _end(time):
	var t = min(2 * time, max_t)
	return Vector3(from.x + dir.x * t, from.y + dir.y * t, from.z + dir.z * t)


static func _dot(a, b):
	return a.x * b.x + a.y * b.y + a.z * b.z
