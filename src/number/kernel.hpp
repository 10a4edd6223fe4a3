// The implementations of test_primes(), and the choice between them. All give the same answers.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "number/natural.hpp"
#include "support/result.hpp"

namespace sosu {

enum class Kernel { Portable, Avx2, Ifma };

/// Slowest first.
inline constexpr std::array kKernels{Kernel::Portable, Kernel::Avx2, Kernel::Ifma};

/// The environment variable that forces a kernel by its name.
inline constexpr const char* kKernelVariable = "SOSU_KERNEL";

std::string_view name_of(Kernel kernel);
/// Whether this build has the kernel and this processor can run it.
bool is_supported(Kernel kernel);

enum class KernelError { Unknown, Unsupported };

/// The kernel of that name, in either case, or the fastest if the name is empty.
Result<Kernel, KernelError> choose_kernel(std::string_view name);

/// The one that kKernelVariable names, or else the fastest. It is for the program to report a bad name.
Kernel active_kernel();

/// test_primes() with a supported kernel of the caller's choice.
void test_primes(Kernel kernel, std::span<const std::uint64_t> numbers, std::span<bool> prime);
void test_primes(Kernel kernel, std::span<const Natural> numbers, std::span<bool> prime);

}  // namespace sosu
