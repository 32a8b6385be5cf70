set(generated_dir ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(names camera class description leaves school snapshot to_server to_viewer wording worksheet)
list(TRANSFORM names REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/schema/\\1.fbs" OUTPUT_VARIABLE schemas)
list(TRANSFORM names REPLACE "(.+)" "${generated_dir}/\\1_generated.h" OUTPUT_VARIABLE headers)

add_custom_command(
  OUTPUT ${headers}
  COMMAND flatbuffers::flatc --cpp --scoped-enums -o ${generated_dir} ${schemas}
  DEPENDS ${schemas}
  COMMENT "Generating C++ from the schemas")

# The generated code stays behind the codec: only this folder and its tests link it.
add_library(physroom_wire INTERFACE ${headers})
target_include_directories(physroom_wire SYSTEM INTERFACE ${generated_dir})
target_link_libraries(physroom_wire INTERFACE flatbuffers::flatbuffers)

physroom_library(physroom_protocol
  SOURCES *.cpp
  PUBLIC physroom_common physroom_leaves
  PRIVATE physroom_wire tomlplusplus::tomlplusplus)
