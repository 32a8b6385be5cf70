# The core as WebAssembly, with the shelf inside it, in one file of JavaScript.

physroom_program(physroom-core SOURCES *.cpp PRIVATE physroom_core spdlog::spdlog)

set(functions advance connect disconnect receive start)
list(TRANSFORM functions PREPEND _physroom_)
list(JOIN functions , functions)
target_link_options(physroom-core PRIVATE --no-entry -sMODULARIZE -sSINGLE_FILE -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
  -sALLOW_TABLE_GROWTH -sEXPORTED_FUNCTIONS=${functions},_malloc,_free -sEXPORTED_RUNTIME_METHODS=addFunction,ccall,FS,HEAPU8)

file(GLOB shelf CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/lessons/*.toml ${PROJECT_SOURCE_DIR}/scenes/*.toml)
foreach(file IN LISTS shelf)
  # Any student can open this page, so it lacks the lessons' notes and explanations.
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/${file})
  cmake_path(GET embedded PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(
    OUTPUT ${embedded}
    COMMAND sed -e "/^notes = '''/,/^'''/d" -e "/^explanation = /d" ${PROJECT_SOURCE_DIR}/${file} > ${embedded}
    DEPENDS ${PROJECT_SOURCE_DIR}/${file}
    VERBATIM)
  target_sources(physroom-core PRIVATE ${embedded})
  target_link_options(physroom-core PRIVATE --embed-file=${embedded}@/share/physroom/${file})
  set_property(TARGET physroom-core APPEND PROPERTY LINK_DEPENDS ${embedded})
endforeach()

# It runs under Node.js, to show that the same code gives the same numbers.
target_link_options(physroom-sim PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
