include(Catch)

# clang-tidy looks for its rules above the unity files, which are in the build folder.
configure_file(.clang-tidy .clang-tidy COPYONLY)

# physroom_add_tests(PROGRAM [TEST_SPEC tags] [PROPERTIES name value...]): each test case is one of CTest's tests.
# One that calls SKIP is reported as skipped.
function(physroom_add_tests program)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TEST_SPEC" "PROPERTIES")
  catch_discover_tests(${program} TEST_SPEC ${arg_TEST_SPEC}
    PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED:" ${arg_PROPERTIES})
endfunction()

# Drawing in software takes every core there is, so such tests take turns. They also start first.
set(draws_in_software RESOURCE_LOCK software_renderer COST 100)

physroom_library(physroom_test_support
  SOURCES support/*.cpp
  PUBLIC physroom_core physroom_client_net nlohmann_json::nlohmann_json spdlog::spdlog)
target_compile_definitions(physroom_test_support
  PUBLIC PHYSROOM_SANITIZED=$<BOOL:${PHYSROOM_FUZZ}>
  PRIVATE PHYSROOM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The scripts are long, and their time goes on the server's work.
physroom_library(physroom_scripted_class UNOPTIMISED SOURCES activities/*.cpp PUBLIC physroom_test_support)
# A benchmark times it, so nothing else may change how it is compiled.
set_source_files_properties(support/scalar_leaves.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Libraries that are preloaded into a program, to imitate hardware.
foreach(name faulty_disk faulty_display)
  add_library(${name} MODULE preload/${name}.cpp)
  target_link_libraries(${name} PRIVATE physroom_options)
  target_compile_options(${name} PRIVATE -fno-sanitize=all)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} UNITY_BUILD OFF)
endforeach()

# Each test file has a namespace of its own, so that any of them can be compiled together.
physroom_program(physroom-tests UNOPTIMISED
  SOURCES client/*.cpp common/*.cpp end_to_end/*.cpp mechanics/*.cpp protocol/*.cpp server/*.cpp quiet_log.cpp
  PRIVATE physroom_scripted_class physroom_server_net physroom_standalone_core physroom_store_file physroom_stream physroom_wire Catch2::Catch2WithMain
          OpenSSL::SSL SQLite::SQLite3 rapidcheck)
set_target_properties(physroom-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 13)
add_dependencies(physroom-tests faulty_disk physroom-ctl physroom-desk physroom-server physroom-sim)
physroom_add_tests(physroom-tests)

# It replaces operator new, so it is a program of its own.
physroom_program(physroom-allocation-tests UNOPTIMISED
  SOURCES allocation/*.cpp
  PRIVATE physroom_scenes Catch2::Catch2WithMain)
physroom_add_tests(physroom-allocation-tests)

add_subdirectory(bench)
add_subdirectory(fuzz)

if(PHYSROOM_WEB AND PHYSROOM_VIEWER)
  add_subdirectory(web)
endif()

if(PHYSROOM_VIEWER)
  find_package(X11 REQUIRED)

  physroom_program(physroom-window-tests UNOPTIMISED
    SOURCES window/*.cpp quiet_log.cpp
    PRIVATE physroom_test_support Catch2::Catch2WithMain X11::X11)
  # Xlib's macros, such as None and Always, would clash with Catch2's names.
  set_source_files_properties(window/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  add_dependencies(physroom-window-tests faulty_display physroom-ctl physroom-viewer)
  physroom_add_tests(physroom-window-tests TEST_SPEC "[smoke]" PROPERTIES ${draws_in_software})
  physroom_add_tests(physroom-window-tests TEST_SPEC "~[smoke]" PROPERTIES ${draws_in_software} LABELS extended)
endif()
