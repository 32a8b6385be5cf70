physroom_program(physroom-soak UNOPTIMISED SOURCES soak.cpp PRIVATE physroom_test_support)
add_dependencies(physroom-soak physroom-ctl physroom-server)

# Times that are taken under the sanitizers mean nothing.
if(PHYSROOM_FUZZ)
  return()
endif()

set(names activities bad_link bell browsers export isolation latency leaf_stream other_builds rest scenes school sealing shelf)
list(TRANSFORM names APPEND .cpp OUTPUT_VARIABLE sources)
physroom_program(physroom-bench
  SOURCES ${sources} crowd.cpp main.cpp session_crowd.cpp
  PRIVATE physroom_scripted_class physroom_stream physroom_web)
add_dependencies(physroom-bench physroom-ctl physroom-server)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
foreach(name IN LISTS names)
  string(REPLACE _ - link physroom-bench-${name})
  file(CREATE_LINK physroom-bench ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${link} SYMBOLIC)
endforeach()

physroom_program(physroom-bench-leaf-kernel SOURCES leaf_kernel.cpp PRIVATE physroom_test_support benchmark::benchmark)
# So that its bare pass is vectorised. The kernel and the scalar reference are in other targets.
target_compile_options(physroom-bench-leaf-kernel PRIVATE -O3)

if(PHYSROOM_VIEWER)
  physroom_program(physroom-bench-leaf-drawing
    SOURCES leaf_drawing.cpp
    PRIVATE physroom_test_support physroom_render glad glfw)
  target_compile_definitions(physroom-bench-leaf-drawing PRIVATE GLFW_INCLUDE_NONE)
endif()
