// A short list with its items inside it, so that whatever holds one is copied as plain bytes.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

namespace sosu {

template <class Item, std::uint8_t kRoom>
class FixedList {
 public:
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item* data() { return items_.data(); }
  const Item* data() const { return items_.data(); }
  Item* begin() { return items_.data(); }
  Item* end() { return begin() + size_; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return begin() + size_; }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  std::span<const Item> first(std::size_t count) const { return {begin(), count}; }

  void push_back(const Item& item) {
    assert(size_ < kRoom);
    items_[size_++] = item;
  }
  /// Items that this adds have to be written before they are read.
  void resize(std::size_t count) { size_ = static_cast<std::uint8_t>(count); }
  void drop_first(std::size_t count) { resize(std::copy(begin() + count, end(), begin()) - begin()); }

  friend bool operator==(const FixedList& a, const FixedList& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  std::array<Item, kRoom> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace sosu
