# Reads a request's arguments as Godot's types.
#
# GDScript cannot throw. So a reader that meets a bad argument notes it in `refusal` and returns a
# harmless value, and the operation's result is then thrown away.
extends RefCounted

const AXES = ["x", "y", "z"]
const SPECIAL_REALS = {"nan": NAN, "inf": INF, "-inf": -INF}
const INT32_LIMIT = 2147483648

# The answer to give in place of a result, unless it is empty. The first cause stands.
var refusal

var _values


# A reader of a record shares the refusal of the request's own.
func _init(values, path = "args", shared_refusal = null):
	refusal = {} if shared_refusal == null else shared_refusal
	_values = _object(values, path)


func fail(message):
	if not refusal:
		refusal["error"] = message


# For input that the engine documents as outside its domain.
func decline(reason):
	if not refusal:
		refusal["declined"] = reason


func has(key):
	return _values.get(key) != null


# A reader of an argument that is an object, such as a sphere.
func record(key):
	return get_script().new(_values.get(key), key, refusal)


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


# A quaternion's four numbers. One that is left out is no turn.
func quat(key):
	var items = _array(_values[key], key) if has(key) else [0.0, 0.0, 0.0, 1.0]
	if items.size() != 4:
		fail("%s is not an array of 4" % key)
		return [0.0, 0.0, 0.0, 1.0]
	return items.map(_real.bind(key))


func vecs(key):
	var points = PackedVector3Array()
	for value in _array(_values.get(key), key):
		points.append(_vec(value, key))
	return points


func aabb(key):
	var box = _object(_values.get(key), key)
	return AABB(_vec(box.get("position"), key + ".position"), _vec(box.get("size"), key + ".size"))


# Godot's reference says that "negative values for size are not supported". This is for the methods
# that log an error for one.
func proper_aabb(key):
	var box = aabb(key)
	if box.size.x < 0 or box.size.y < 0 or box.size.z < 0:
		decline("needs a size that is not negative")
		return AABB()
	return box


func any_plane(key):
	return _plane(_values.get(key), key)


func unit_plane(key):
	return _require_unit_normal(any_plane(key))


func unit_planes(key):
	var planes: Array[Plane] = []
	for value in _array(_values.get(key), key):
		planes.append(_require_unit_normal(_plane(value, key)))
	return planes


func basis(key):
	var columns = _triple(_values.get(key), key)
	return Basis(_vec(columns[0], key), _vec(columns[1], key), _vec(columns[2], key))


func transform(key):
	var parts = record(key)
	return Transform3D(parts.basis("basis"), parts.vec("origin"))


# Godot's reference says that a Plane's normal "must be a unit vector". The test is the engine's own.
func _require_unit_normal(plane):
	if not plane.normal.is_normalized():
		decline("needs a unit normal")
	return plane


func _plane(value, path):
	var parts = _object(value, path)
	return Plane(_vec(parts.get("normal"), path + ".normal"), _real(parts.get("d"), path + ".d"))


func _vec(value, path):
	var items = _triple(value, path)
	var numbers = PackedFloat32Array()
	for item in items:
		numbers.append(item if item is float else NAN if item == null else _real(item, path))
	return Vector3(numbers[0], numbers[1], numbers[2])


# Godot's parser can be off in a double's last digits. Rounding to binary32 undoes that.
func _real(value, path):
	if value is float:
		return PackedFloat32Array([value])[0]
	if value is String:
		if SPECIAL_REALS.has(value):
			return SPECIAL_REALS[value]
		if value.length() == 10 and value.begins_with("0x") and value.is_valid_hex_number(true):
			return PackedInt32Array([value.hex_to_int()]).to_byte_array().decode_float(0)
	fail("%s is not a real" % path)
	return 0.0


func _triple(value, path):
	if value is Array and value.size() == 3:
		return value
	fail("%s is not an array of 3" % path)
	return [null, null, null]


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
