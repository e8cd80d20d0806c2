# Reads a request's arguments as Godot's types.
#
# GDScript cannot throw. So a reader that meets a bad argument notes it in `refusal` and returns a
# harmless value, and the operation's result is then thrown away.
extends Reference

const AXES = ["x", "y", "z"]
const SPECIAL_REALS = {"nan": NAN, "inf": INF, "-inf": -INF}
const INT32_LIMIT = 2147483648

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


func transform(key):
	var parts = _object(_values.get(key), key)
	var columns = _triple(parts.get("basis"), key + ".basis")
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


func _plane(value, path):
	var parts = _object(value, path)
	return Plane(_vec(parts.get("normal"), path + ".normal"), _real(parts.get("d"), path + ".d"))


func _vec(value, path):
	var items = _triple(value, path)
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
