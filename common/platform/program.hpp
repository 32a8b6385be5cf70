#pragma once

// This program, as the operating system sees it.

#include <cstddef>

namespace physroom {

/// Call it first. From then on, on every system, text is UTF-8, lines end in LF, a timer is good to about a
/// millisecond, and a request to stop arrives as SIGINT or SIGTERM.
void set_up_program();

/// Makes a write to a closed pipe, or past a quota, fail, where it would otherwise end the program.
void survive_failed_writes();

/// Lets this process open as many files as the system allows it, and gives how many that is.
std::size_t raise_descriptor_limit();

int own_process_id();

/// Raises SIGTERM in another of physroom's programs.
void ask_to_stop(int process_id);

}  // namespace physroom
