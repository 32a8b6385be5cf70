add_subdirectory(platform)

physroom_library(physroom_common
  SOURCES address.cpp csv.cpp message.cpp name_lookup.cpp new_file.cpp number.cpp scene_keys.cpp spreadsheet.cpp text.cpp text_file.cpp
  PUBLIC physroom_platform fmt::fmt glm::glm tl::expected
  PRIVATE PkgConfig::utf8proc)

physroom_library(physroom_leaves SOURCES physics/*.cpp PUBLIC glm::glm hwy::hwy)
# Highway includes this file once for each instruction set, so it must be compiled alone.
set_source_files_properties(physics/leaf_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

physroom_library(physroom_command_line COLD
  SOURCES command_line.cpp
  PUBLIC physroom_common spdlog::spdlog
  PRIVATE CLI11::CLI11)
target_compile_definitions(physroom_command_line PRIVATE PHYSROOM_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN)
  physroom_library(physroom_stream SOURCES net/*.cpp PUBLIC physroom_common physroom_sockets PRIVATE OpenSSL::SSL)
endif()
