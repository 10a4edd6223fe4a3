// Lets std::visit take one lambda for each alternative.
#pragma once

namespace sosu {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace sosu
