#include "protocol/codec.hpp"
#include "protocol/mapping.hpp"

namespace physroom::protocol {
namespace {

using Builder = flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

// A table's strings, vectors and children must be written before the table is begun. prepare() writes
// them, and returns what add() later puts in the table. Empty strings and vectors are left out.

template <class T>
  requires std::is_scalar_v<T>
T prepare(Builder& /*builder*/, T value) {
  return value;
}

Offset<flatbuffers::String> prepare(Builder& builder, const std::string& text) {
  return text.empty() ? 0 : builder.CreateString(text);
}

wire::Quantity prepare(Builder& /*builder*/, const Quantity& quantity) {
  return {quantity.constant, quantity.scale, quantity.channel};
}

wire::Point prepare(Builder& builder, const Point& point) {
  return {prepare(builder, point.x), prepare(builder, point.y), prepare(builder, point.z)};
}

wire::Camera prepare(Builder& /*builder*/, const Camera& camera) {
  return {camera.yaw_deg, camera.pitch_deg, camera.zoom};
}

template <Table T>
Offset<typename Mapping<T>::Wire> prepare(Builder& builder, const T& plain);

template <class T>
auto prepare(Builder& builder, const std::optional<T>& value) {
  return value ? std::optional(prepare(builder, *value)) : std::nullopt;
}

template <class T>
auto prepare(Builder& builder, const std::vector<T>& items) {
  if constexpr (std::is_arithmetic_v<T>) {
    return items.empty() ? 0 : builder.CreateVector(items);
  } else {
    std::vector<decltype(prepare(builder, items[0]))> prepared;
    prepared.reserve(items.size());
    for (const auto& item : items) {
      if constexpr (std::is_same_v<T, std::string>) {
        prepared.push_back(builder.CreateString(item));  // a vector has no way to leave one out
      } else {
        prepared.push_back(prepare(builder, item));
      }
    }
    return items.empty() ? 0 : builder.CreateVector(prepared);
  }
}

template <class TableBuilder, class Parameter, class T>
void add(TableBuilder& table, void (TableBuilder::*adder)(Parameter), const T& prepared) {
  if constexpr (requires { prepared.has_value(); }) {
    if (prepared) add(table, adder, *prepared);
  } else if constexpr (std::is_pointer_v<Parameter>) {
    (table.*adder)(&prepared);
  } else if constexpr (std::is_enum_v<T>) {
    static_assert(sizeof(T) == sizeof(Parameter));
    (table.*adder)(static_cast<Parameter>(prepared));
  } else {
    static_assert(std::is_same_v<T, Parameter>);
    (table.*adder)(prepared);
  }
}

template <Table T>
Offset<typename Mapping<T>::Wire> prepare(Builder& builder, const T& plain) {
  return std::apply(
      [&](const auto&... fields) {
        const std::tuple<decltype(prepare(builder, plain.*fields.member))...> prepared{
            prepare(builder, plain.*fields.member)...};
        typename Mapping<T>::Wire::Builder table(builder);
        std::apply([&](const auto&... values) { (add(table, fields.add, values), ...); }, prepared);
        return table.Finish();
      },
      Mapping<T>::fields);
}

/// Good until the next call on this thread.
template <class Variant>
ByteView encode_envelope(const Variant& message) {
  using Root = Envelope<Variant>;
  thread_local Builder builder;
  builder.Clear();
  const auto [type, body] = std::visit(
      [&]<class T>(const T& plain) {
        return std::pair(Root::template type_of<T>, prepare(builder, plain).Union());
      },
      message);
  typename Root::Wire::Builder root(builder);
  root.add_body(body);
  root.add_body_type(type);
  builder.FinishSizePrefixed(root.Finish(), Root::identifier());
  return {builder.GetBufferPointer(), builder.GetSize()};
}

Bytes copy_of(ByteView bytes) { return {bytes.begin(), bytes.end()}; }

}  // namespace

Bytes encode(const ToServer& message) { return copy_of(encode_envelope(message)); }
Bytes encode(const ToViewer& message) { return copy_of(encode_envelope(message)); }
void encode_onto(Bytes& bytes, const ToViewer& message) { append(bytes, encode_envelope(message)); }

}  // namespace physroom::protocol
