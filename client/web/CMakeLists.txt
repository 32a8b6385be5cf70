# npm and the editor's tools expect node_modules and the generated code here, among the sources.
set(here ${CMAKE_CURRENT_SOURCE_DIR})

add_custom_command(
  OUTPUT ${here}/node_modules/.package-lock.json
  COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${here}
  COMMENT "Fetching the web page's packages")

file(GLOB schemas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/protocol/schema/*.fbs)
set(constants client/session/viewer_constants.hpp common/physics/leaf_kernel.hpp
  common/scene_keys.hpp common/spreadsheet.hpp protocol/leaf_states.hpp protocol/limits.hpp protocol/particles.hpp
  protocol/toml_depth.hpp)
list(TRANSFORM constants PREPEND ${PROJECT_SOURCE_DIR}/)
add_custom_command(
  OUTPUT ${here}/generated/index.ts
  COMMAND ${here}/generate $<TARGET_FILE:flatbuffers::flatc> ${constants}
  DEPENDS generate locales/en.ftl locales/builder.en.ftl ${schemas} ${constants}
  COMMENT "Generating TypeScript from the schemas and the constants")

file(GLOB sources CONFIGURE_DEPENDS analysis/* browser/* builder/* charts/* class_work/* desk/* drafts/* drawing/* editor/*
  fields/* figures/* instruments/* join/* language/* lesson_editor/* locales/* markdown/* pages/* render/* room/* scene_editor/*
  school/* session/* settings/* stage/* standalone/* state/* styles/* toml/* tools/* widgets/* workbench/* worksheet/*
  ${PROJECT_SOURCE_DIR}/docs/scenes.md ${PROJECT_SOURCE_DIR}/docs/shelf.md ${PROJECT_SOURCE_DIR}/docs/images/*)
add_custom_command(
  OUTPUT ${PHYSROOM_SHARE_DIR}/web/index.html
  COMMAND ${here}/bundle ${PHYSROOM_SHARE_DIR}/web
  DEPENDS bundle ${sources} ${here}/generated/index.ts ${here}/node_modules/.package-lock.json
  COMMENT "Bundling the web page"
  VERBATIM)

add_custom_target(physroom_page ALL DEPENDS ${PHYSROOM_SHARE_DIR}/web/index.html)
if(NOT EMSCRIPTEN)
  add_dependencies(physroom-server physroom_page)
  add_dependencies(physroom-desk physroom_page)
  # tools/standalone fills that folder, and the programs work without it.
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/wasm/standalone ${PHYSROOM_SHARE_DIR}/standalone SYMBOLIC)
  return()
endif()

add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/standalone/physroom.html
  COMMAND ${here}/bundle-standalone $<TARGET_FILE:physroom-core> ${PHYSROOM_SHARE_DIR}/web ${PROJECT_BINARY_DIR}/standalone
          ${PROJECT_BINARY_DIR}/licences.txt
  DEPENDS bundle-standalone physroom-core physroom_page ${PHYSROOM_SHARE_DIR}/web/index.html
  COMMENT "Bundling the page that needs no server"
  VERBATIM)
add_custom_target(physroom_standalone ALL DEPENDS ${PROJECT_BINARY_DIR}/standalone/physroom.html)
