# How every target of this project is declared.

# Paths are hashed relative to the checkout, so that a second clone reuses the first one's objects.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

add_library(physroom_options INTERFACE)
target_include_directories(physroom_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(physroom_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
  -Wno-missing-field-initializers) # designated initialisers leave the other fields at their defaults

# physroom_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...])
function(physroom_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC physroom_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# physroom_program(NAME SOURCES file... PRIVATE library...)
function(physroom_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE physroom_options ${arg_PRIVATE})
endfunction()
