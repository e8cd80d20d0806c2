# Reads a request's arguments as Godot's types.
#
# GDScript cannot throw. So a reader that meets a bad argument notes it in `refusal` and returns a
# harmless value, and the operation's result is then thrown away.
extends Reference

const AXES = ["x", "y", "z"]
const SPECIAL_REALS = {"nan": NAN, "inf": INF, "-inf": -INF}
const INT32_LIMIT = 2147483648
# Twice what rounding a unit vector to binary32 can do to its squared length.
const UNIT_TOLERANCE = 1.0 / (1 << 22)

# The answer to give in place of a result, or null. The first cause stands.
var refusal = null

var _values


func _init(values):
	_values = _object(values, "args")


func fail(message):
	if not refusal:
		refusal = {"error": message}


# For input that the engine documents as outside its domain.
func decline(reason):
	if not refusal:
		refusal = {"declined": reason}


func has(key):
	return _values.get(key) != null


func real(key):
	return _real(_values.get(key), key)


func integer(key):
	var value = _values.get(key)
	if not (value is float and value == floor(value)):
		fail("%s is not an integer" % key)
		return 0
	if value < -INT32_LIMIT or value >= INT32_LIMIT:
		fail("%s does not fit the engine's 32-bit integer" % key)
		return 0
	return int(value)


# An axis, which is Z if it is left out.
func axis(key):
	var index = AXES.find(_values[key]) if has(key) else Vector3.AXIS_Z
	if index < 0:
		fail('%s is not "x", "y" or "z"' % key)
		return Vector3.AXIS_Z
	return index


func vec(key):
	return _vec(_values.get(key), key)


# The same direction at unit length. It is scaled in doubles.
func unit_vec(key):
	var v = vec(key)
	var size = sqrt(v.x * v.x + v.y * v.y + v.z * v.z)
	if size == 0:
		decline("needs a unit vector, and a zero one has no direction")
		return Vector3.UP
	return Vector3(v.x / size, v.y / size, v.z / size)


func unit_quat(key):
	return _unit_quat(_values.get(key), key)


func vecs(key):
	var points = PoolVector3Array()
	for value in _array(_values.get(key), key):
		points.append(_vec(value, key))
	return points


func aabb(key):
	var box = _object(_values.get(key), key)
	return AABB(_vec(box.get("position"), key + ".position"), _vec(box.get("size"), key + ".size"))


func any_plane(key):
	return _plane(_values.get(key), key)


func unit_plane(key):
	return _require_unit_normal(any_plane(key))


func unit_planes(key):
	var planes = []
	for value in _array(_values.get(key), key):
		planes.append(_require_unit_normal(_plane(value, key)))
	return planes


# As Camera.get_frustum gives one: six planes that face outward.
func frustum(key):
	var planes = []
	for value in _items(_values.get(key), 6, key):
		var inward = _four_reals(value, key)
		var plane = Plane(-inward[0], -inward[1], -inward[2], inward[3])
		# is_normalized allows far more, and a hit would pass that error on in its normal.
		if abs(plane.x * plane.x + plane.y * plane.y + plane.z * plane.z - 1) > UNIT_TOLERANCE:
			decline("needs a unit normal")
		planes.append(plane)
	return planes


func sphere(key):
	var parts = _object(_values.get(key), key)
	return {
		"center": _vec(parts.get("center"), key + ".center"),
		"radius": _real(parts.get("radius"), key + ".radius"),
	}


func triangle(key):
	var parts = _object(_values.get(key), key)
	var corners = []
	for name in ["a", "b", "c"]:
		corners.append(_vec(parts.get(name), key + "." + name))
	return corners


# Godot's math has no turned box. This is an AABB about the origin, and the pose of its frame.
func turned_box(key):
	var parts = _object(_values.get(key), key)
	var half = _vec(parts.get("half_size"), key + ".half_size")
	var turn = _unit_quat(parts.get("rotation", [0.0, 0.0, 0.0, 1.0]), key + ".rotation")
	var pose = Transform(Basis(turn), _vec(parts.get("center"), key + ".center"))
	return {"aabb": AABB(-half, half + half), "pose": pose}


func transform(key):
	var parts = _object(_values.get(key), key)
	var columns = _items(parts.get("basis"), 3, key + ".basis")
	return Transform(
		_vec(columns[0], key + ".basis"),
		_vec(columns[1], key + ".basis"),
		_vec(columns[2], key + ".basis"),
		_vec(parts.get("origin"), key + ".origin")
	)


# Godot's reference says that a Plane's normal "must be normalized". The test is the engine's own.
func _require_unit_normal(plane):
	if not plane.normal.is_normalized():
		decline("needs a unit normal")
	return plane


# Godot rotates only by a unit quaternion, so it is scaled in doubles.
func _unit_quat(value, path):
	var q = _four_reals(value, path)
	var size = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3])
	if size == 0:
		decline("a quaternion of zeros is no rotation")
		return Quat.IDENTITY
	return Quat(q[0] / size, q[1] / size, q[2] / size, q[3] / size)


func _plane(value, path):
	var parts = _object(value, path)
	return Plane(_vec(parts.get("normal"), path + ".normal"), _real(parts.get("d"), path + ".d"))


func _vec(value, path):
	var items = _items(value, 3, path)
	var vector = Vector3()
	for i in 3:
		vector[i] = NAN if items[i] == null else _real(items[i], path)
	return vector


# The engine rounds the double to binary32 as it takes it, which also undoes the parser's error.
func _real(value, path):
	if value is float:
		return value
	if value is String:
		if SPECIAL_REALS.has(value):
			return SPECIAL_REALS[value]
		if value.length() == 10 and value.begins_with("0x") and value.is_valid_hex_number(true):
			var bits = StreamPeerBuffer.new()
			# In halves, since hex_to_int overflows at 31 bits.
			bits.put_u16(("0x" + value.substr(6, 4)).hex_to_int())
			bits.put_u16(value.left(6).hex_to_int())
			bits.seek(0)
			return bits.get_float()
	fail("%s is not a real" % path)
	return 0.0


func _four_reals(value, path):
	var reals = []
	for item in _items(value, 4, path):
		reals.append(_real(item, path))
	return reals


func _items(value, count, path):
	if value is Array and value.size() == count:
		return value
	fail("%s is not an array of %d" % [path, count])
	var nulls = []
	nulls.resize(count)
	return nulls


func _array(value, path):
	if value is Array:
		return value
	fail("%s is not an array" % path)
	return []


func _object(value, path):
	if value is Dictionary:
		return value
	fail("%s is missing, or is not an object" % path)
	return {}
