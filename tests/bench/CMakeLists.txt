physroom_program(physroom-soak UNOPTIMISED SOURCES soak.cpp PRIVATE physroom_test_support)
add_dependencies(physroom-soak physroom-ctl physroom-server)

# Times that are taken under the sanitizers mean nothing.
if(PHYSROOM_FUZZ)
  return()
endif()

physroom_library(physroom_bench SOURCES crowd.cpp main.cpp session_crowd.cpp PUBLIC physroom_test_support physroom_stream physroom_web)

foreach(name activities bad_link bell browsers export isolation latency leaf_kernel leaf_stream other_builds rest scenes school
        sealing shelf)
  string(REPLACE _ - program physroom-bench-${name})
  physroom_program(${program} SOURCES ${name}.cpp PRIVATE physroom_bench)
  add_dependencies(${program} physroom-ctl physroom-server)
endforeach()

target_link_libraries(physroom-bench-activities PRIVATE physroom_scripted_class)
target_link_libraries(physroom-bench-leaf-kernel PRIVATE benchmark::benchmark)
# So that its bare pass is vectorised. The kernel and the scalar reference are in other targets.
target_compile_options(physroom-bench-leaf-kernel PRIVATE -O3)

if(PHYSROOM_VIEWER)
  physroom_program(physroom-bench-leaf-drawing
    SOURCES leaf_drawing.cpp
    PRIVATE physroom_bench physroom_render glad glfw)
  target_compile_definitions(physroom-bench-leaf-drawing PRIVATE GLFW_INCLUDE_NONE)
endif()
