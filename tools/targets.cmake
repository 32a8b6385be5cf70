# How every target of this project is declared.

# Paths are hashed relative to the checkout, so that a second clone reuses the first one's objects.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

add_library(physroom_options INTERFACE)
target_include_directories(physroom_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(physroom_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
  -Werror=switch # a switch over an enumeration names every value, in every build
  -Wno-missing-field-initializers) # designated initialisers leave the other fields at their defaults

# Most of the time that a file takes to compile, or to lint, goes on library headers. So the presets ask for a
# unity build, in which a target's files are compiled as one and read those headers once. Two files of one target
# therefore cannot use the same private name in the same namespace.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# physroom_library(NAME [UNOPTIMISED | COLD] SOURCES pattern... [PUBLIC library...] [PRIVATE library...])
function(physroom_library name)
  add_library(${name} STATIC)
  physroom_set_up_target(${name} ${ARGN})
endfunction()

# physroom_program(NAME [UNOPTIMISED | COLD] SOURCES pattern... PRIVATE library...)
function(physroom_program name)
  add_executable(${name})
  physroom_set_up_target(${name} ${ARGN})
endfunction()

# UNOPTIMISED is for test cases, which take far longer to optimise than to run. COLD is for code that runs at the
# start or on a teacher's command, and never in a tick: a release optimises it lightly, which shortens the first build.
function(physroom_set_up_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "UNOPTIMISED;COLD" "" "SOURCES;PUBLIC;PRIVATE")
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  target_sources(${name} PRIVATE ${sources})
  target_link_libraries(${name} PUBLIC physroom_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(arg_UNOPTIMISED)
    target_compile_options(${name} PRIVATE -O0)
  elseif(PHYSROOM_FUZZ)
    target_compile_options(${name} PRIVATE -fsanitize=fuzzer-no-link)
  elseif(arg_COLD AND EMSCRIPTEN)
    target_compile_options(${name} PRIVATE -Oz) # physroom.html has a limit on its size
  elseif(arg_COLD)
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()
