// Errors as values. The portable layers throw nothing, since the WebAssembly build has no exceptions.
#pragma once

#include <cassert>
#include <utility>
#include <variant>

namespace sosu {

template <class Value, class Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : content_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }

  const Value* operator->() const {
    assert(*this);
    return std::get_if<0>(&content_);
  }
  Value* operator->() {
    assert(*this);
    return std::get_if<0>(&content_);
  }
  const Value& operator*() const& { return *operator->(); }
  Value& operator*() & { return *operator->(); }
  Value operator*() && { return std::move(*operator->()); }

  const Error& error() const {
    assert(!*this);
    return *std::get_if<1>(&content_);
  }

 private:
  std::variant<Value, Error> content_;
};

}  // namespace sosu
