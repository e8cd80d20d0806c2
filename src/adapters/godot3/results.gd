# Writes Godot's values as the wire format's JSON. JSON.print will not do: it loses digits, and
# writes NaN and some control characters in ways that are not JSON.
extends Reference


# A miss is this class itself, since null means a script error.
class Miss:
	pass


var _bits = StreamPeerBuffer.new()


# For a query that returns a point or null.
static func point_or_miss(point):
	return Miss if point == null else point


# For a query that returns a position and a normal, or an empty array.
static func hit_or_miss(pair):
	return Miss if pair.empty() else {"position": pair[0], "normal": pair[1]}


# Returns the JSON text, or null if the value is or holds a null.
func encode(value):
	match typeof(value):
		TYPE_REAL:
			return _real(value)
		TYPE_STRING:
			return _string(value)
		TYPE_VECTOR3:
			return "[%s,%s,%s]" % [_real(value.x), _real(value.y), _real(value.z)]
		TYPE_DICTIONARY:
			return _object(value)
		TYPE_BOOL, TYPE_INT:
			return JSON.print(value)
		TYPE_ARRAY, TYPE_VECTOR3_ARRAY:
			return _array(value)
		TYPE_AABB:
			return _object({"position": value.position, "size": value.size})
		TYPE_PLANE:
			return _object({"normal": value.normal, "d": value.d})
		TYPE_TRANSFORM:
			var columns = [value.basis.x, value.basis.y, value.basis.z]
			return _object({"basis": columns, "origin": value.origin})
		TYPE_OBJECT:
			return "null" if value == Miss else null
	return null


# Bits are the one form in which GDScript prints every binary32 exactly.
func _real(value):
	if is_nan(value):
		return '"nan"'
	if is_inf(value):
		return '"inf"' if value > 0 else '"-inf"'
	_bits.seek(0)
	_bits.put_float(value)
	_bits.seek(0)
	return '"0x%08x"' % _bits.get_u32()


func _string(text):
	var escaped = ""
	for character in text:
		var code = ord(character)
		# The parser leaves a surrogate pair as two characters, which only escapes can carry.
		var is_surrogate = code >= 0xD800 and code <= 0xDFFF
		if code < 0x20 or is_surrogate or character in '"\\':
			escaped += "\\u%04x" % code
		else:
			escaped += character
	return '"' + escaped + '"'


func _array(values):
	var items = PoolStringArray()
	for value in values:
		var item = encode(value)
		if item == null:
			return null
		items.append(item)
	return "[" + items.join(",") + "]"


func _object(fields):
	var items = PoolStringArray()
	for key in fields:
		var item = encode(fields[key])
		if item == null:
			return null
		items.append('"' + key + '":' + item)
	return "{" + items.join(",") + "}"
