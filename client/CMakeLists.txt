if(PHYSROOM_WEB)
  add_subdirectory(web)
else()
  file(REMOVE_RECURSE ${PHYSROOM_SHARE_DIR}/web)
endif()

if(EMSCRIPTEN)
  return()
endif()

physroom_library(physroom_session
  SOURCES instruments/*.cpp replay/*.cpp session/*.cpp
  PUBLIC physroom_protocol)

physroom_library(physroom_client_net
  SOURCES cli/*.cpp net/*.cpp
  PUBLIC physroom_command_line physroom_session
  PRIVATE physroom_stream nlohmann_json::nlohmann_json)

physroom_program(physroom-ctl COLD
  SOURCES ctl/*.cpp
  PRIVATE physroom_client_net physroom_stream nlohmann_json::nlohmann_json)

if(NOT PHYSROOM_VIEWER)
  return()
endif()

physroom_library(physroom_render
  SOURCES render/*.cpp
  PUBLIC physroom_session
  PRIVATE glad PkgConfig::imgui PkgConfig::stb)

physroom_program(physroom-viewer
  SOURCES sound/*.cpp ui/*/*.cpp
  PRIVATE physroom_client_net physroom_render physroom_speaker glfw PkgConfig::imgui PkgConfig::md4c)
target_compile_definitions(physroom-viewer PRIVATE GLFW_INCLUDE_NONE)
add_dependencies(physroom-viewer physroom-server) # for --solo
