// What the module asks of JavaScript. web/workers/engine.ts provides these. Text is UTF-8.
#pragma once

#include <cstddef>

#define SOSU_IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

extern "C" {

/// Milliseconds, on a clock that never goes back.
SOSU_IMPORT(now) double host_now();
SOSU_IMPORT(wakeAt) void host_wake_at(double time);
SOSU_IMPORT(fillRandom) void host_fill_random(void* bytes, std::size_t size);
/// A protocol message for the page.
SOSU_IMPORT(send) void host_send(const char* text, std::size_t size);
/// `{"key", "head", "moves"}` for the page to keep, or `{"key"}` to forget.
SOSU_IMPORT(store) void host_store(const char* json, std::size_t size);
/// The Service has given up on the page, which starts again with a new Worker.
SOSU_IMPORT(drop) void host_drop();
}
