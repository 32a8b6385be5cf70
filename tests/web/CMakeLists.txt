find_program(PHYSROOM_CHROMIUM NAMES chromium chromium-browser google-chrome REQUIRED)
find_program(PHYSROOM_FIREFOX NAMES firefox-esr firefox REQUIRED)
find_program(PHYSROOM_WEBKIT_DRIVER WebKitWebDriver REQUIRED)
find_program(PHYSROOM_WEBKIT MiniBrowser
  PATHS /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} PATH_SUFFIXES webkit2gtk-4.1 webkit2gtk-4.0 webkitgtk-6.0 REQUIRED)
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
          --external:playwright-core --external:axe-core --external:@mdn/browser-compat-data --loader:.ftl=text
          --outdir=. --out-extension:.js=.cjs --sourcemap --log-level=warning
  COMMAND ${CMAKE_COMMAND} -E touch bundled
  DEPENDS ${sources} physroom_page ${PHYSROOM_SHARE_DIR}/web/index.html
  COMMENT "Bundling the web page's tests")
add_custom_target(physroom_page_tests ALL DEPENDS bundled)
add_dependencies(physroom_page_tests physroom-ctl physroom-desk physroom-sample-streams physroom-sim physroom-viewer physroom-write-large-class)

set(environment NODE_PATH=${modules} PHYSROOM_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} PHYSROOM_SOURCE=${PROJECT_SOURCE_DIR})
foreach(browser CHROMIUM FIREFOX WEBKIT WEBKIT_DRIVER)
  list(APPEND environment PHYSROOM_${browser}=${PHYSROOM_${browser}})
endforeach()

# These two try the other builds, and so run only under `./test cross`.
set(of_other_builds standalone windows)
foreach(file IN LISTS tests)
  cmake_path(GET file STEM name)
  set(command COMMAND ${NODE} --enable-source-maps ${name}.test.cjs)
  if(name IN_LIST of_other_builds)
    add_test(NAME "web: ${name}" ${command} CONFIGURATIONS cross)
    set_tests_properties("web: ${name}" PROPERTIES LABELS cross ${draws_in_software})
  else()
    add_test(NAME "web: ${name}" ${command})
  endif()
  set_tests_properties("web: ${name}" PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIPPED:" ENVIRONMENT "${environment}")
endforeach()

# The others need no browser, and so run beside any test.
set(in_browsers activities builder desk engines interaction launcher network_change phone scene_files school screens
  storage student)
list(TRANSFORM in_browsers PREPEND "web: ")
set_tests_properties("web: class" ${in_browsers} PROPERTIES ${draws_in_software})
set_tests_properties(${in_browsers} PROPERTIES LABELS extended)
