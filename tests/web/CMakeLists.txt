find_program(PHYSROOM_CHROMIUM NAMES chromium chromium-browser google-chrome REQUIRED)
set(modules ${PROJECT_SOURCE_DIR}/client/web/node_modules)

physroom_program(physroom-sample-streams UNOPTIMISED
  SOURCES sample_streams.cpp ../quiet_log.cpp
  PRIVATE physroom_test_support)
physroom_program(physroom-write-large-class UNOPTIMISED SOURCES write_large_class.cpp PRIVATE physroom_test_support)

# Each file is bundled with the TypeScript that it tests, and is one of CTest's tests.
file(GLOB tests CONFIGURE_DEPENDS *.test.js)
file(GLOB sources CONFIGURE_DEPENDS *.js)
add_custom_command(
  OUTPUT bundled
  COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${modules} ${modules}/.bin/esbuild ${tests} --bundle --platform=node
          --external:playwright-core --outdir=. --out-extension:.js=.cjs --sourcemap --log-level=warning
  COMMAND ${CMAKE_COMMAND} -E touch bundled
  DEPENDS ${sources} physroom_page ${PHYSROOM_SHARE_DIR}/web/index.html
  COMMENT "Bundling the web page's tests")
add_custom_target(physroom_page_tests ALL DEPENDS bundled)
add_dependencies(physroom_page_tests physroom-ctl physroom-sample-streams physroom-viewer physroom-write-large-class)

foreach(file IN LISTS tests)
  cmake_path(GET file STEM name)
  add_test(NAME "web: ${name}" COMMAND ${NODE} --enable-source-maps ${name}.test.cjs)
  set_tests_properties("web: ${name}" PROPERTIES
    TIMEOUT 600
    ENVIRONMENT "NODE_PATH=${modules};PHYSROOM_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};PHYSROOM_CHROMIUM=${PHYSROOM_CHROMIUM};PHYSROOM_SOURCE=${PROJECT_SOURCE_DIR}")
endforeach()

# The others need no browser, and so run beside any test.
set_tests_properties("web: class" "web: desk" "web: phone" "web: scene_files" "web: student" PROPERTIES ${draws_in_software})
set_tests_properties("web: desk" "web: phone" "web: scene_files" "web: student" PROPERTIES LABELS extended)
