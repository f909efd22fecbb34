#include "allocations/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::int64_t made = 0;
thread_local std::int64_t freed = 0;

} // namespace

std::int64_t alcove::test::allocationsMade() {
    return made;
}
std::int64_t alcove::test::allocationsHeld() {
    return made - freed;
}

// A sanitizer supplies its own version of every form that is left out here, so each family is replaced whole.

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++made;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

// Out of line, or GCC sees `free` meet a pointer from `new` and warns.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    freed += memory != nullptr ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept {
    operator delete(memory);
}
