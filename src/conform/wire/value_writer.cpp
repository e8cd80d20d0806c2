#include "conform/operations/frustum_matrix.hpp"
#include "conform/wire/values.hpp"

namespace plumbline::conform {
namespace {

using Kind = WireType::Kind;

struct Writer {
  std::string& out;
  bool with_derived;

  void write(const Value& value, const WireType& type) const {
    if (value.is_null()) {
      out += "null";
      return;
    }
    switch (type.kind) {
      case Kind::boolean:
        out += std::get<bool>(value.data) ? "true" : "false";
        return;
      case Kind::integer:
        out += std::to_string(std::get<std::int64_t>(value.data));
        return;
      case Kind::real:
      case Kind::distance:
        return write_real(out, std::get<double>(value.data));
      case Kind::vec:
        return vec(std::get<Point>(value.data));
      case Kind::axis:
      case Kind::text:
        return write_text(out, std::get<std::string>(value.data));
      case Kind::list:
      case Kind::tuple:
        return array(value.items(), type);
      case Kind::record:
        return record(value, type);
      case Kind::choice:
        return choice(value.items(), type);
    }
  }

  void vec(const Point& point) const {
    for (std::size_t i = 0; i < 3; ++i) {
      out += i == 0 ? '[' : ',';
      write_real(out, point[i]);
    }
    out += ']';
  }

  void array(const Value::Items& items, const WireType& type) const {
    out += '[';
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) out += ',';
      write(items[i], type.fields[type.kind == Kind::tuple ? i : 0].type);
    }
    out += ']';
  }

  void key(std::string_view name) const {
    if (out.back() != '{') out += ',';
    out += '"';
    out += name;
    out += "\":";
  }

  void record(const Value& value, const WireType& type) const {
    out += '{';
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
      if (value.items()[i].is_null()) continue;
      key(type.fields[i].name);
      write(value.items()[i], type.fields[i].type);
      if (matrix_of(value.items()[i])) {
        key(matrix_key(type.fields[i].name));
        write(*value.items()[i].source, frustum_matrix_type());
      }
    }
    if (with_derived) {
      for (const WireType::Derived& derived : type.derived) {
        key(derived.name);
        vec(derived.from(value));
      }
    }
    out += '}';
  }

  void choice(const Value::Items& forms, const WireType& type) const {
    for (std::size_t i = 0; i < forms.size(); ++i) {
      if (!forms[i].is_null()) return write(forms[i], type.fields[i].type);
    }
  }
};

}  // namespace

void write_arguments(std::string& out, const Value& args, const WireType& type) {
  Writer{out, true}.write(args, type);
}

void write_result(std::string& out, const Value& result, const WireType& type) {
  Writer{out, false}.write(result, type);
}

}  // namespace plumbline::conform
