// Takes the place of libc++'s <__assertion_handler>. One precompiled header then serves the plain
// build, which ignores an index out of bounds as a judge does, and the sanitized one.
#pragma once

#define _LIBCPP_ASSERTION_HANDLER(message) myosu_assertion(message)
