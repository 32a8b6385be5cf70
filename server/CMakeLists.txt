physroom_library(physroom_physics SOURCES physics/*.cpp PUBLIC physroom_leaves)

physroom_library(physroom_scenes
  SOURCES scenes/*.cpp scenes/builtin/*.cpp
  PUBLIC physroom_physics physroom_protocol)

physroom_library(physroom_mechanics
  SOURCES physics/mechanics/*.cpp
  PUBLIC glm::glm
  PRIVATE Boost::headers)
# Its loops over a state's numbers, and over a matrix's rows, are then vectorised.
target_compile_options(physroom_mechanics PRIVATE $<$<CONFIG:Release>:-O3>)

physroom_library(physroom_scene_files
  SOURCES scenes/files/*.cpp toml/*.cpp
  PUBLIC physroom_scenes physroom_mechanics
  PRIVATE PkgConfig::muparser tomlplusplus::tomlplusplus)

physroom_library(physroom_apparatus SOURCES scenes/apparatus/*.cpp PUBLIC physroom_scene_files)

physroom_library(physroom_lessons COLD
  SOURCES drafts/*.cpp lessons/*.cpp
  PUBLIC physroom_apparatus
  PRIVATE spdlog::spdlog tomlplusplus::tomlplusplus)

physroom_library(physroom_store
  SOURCES store/*.cpp
  PUBLIC physroom_protocol Threads::Threads
  PRIVATE SQLite::SQLite3)

physroom_library(physroom_rooms
  SOURCES auth/*.cpp rooms/*.cpp scheduling/*.cpp school/*.cpp snapshots/*.cpp students/*.cpp throttling/*.cpp transport/*.cpp
          worksheets/*.cpp
  PUBLIC physroom_lessons physroom_store
  PRIVATE spdlog::spdlog)

physroom_library(physroom_core
  SOURCES class_data/*.cpp connections/*.cpp core/*.cpp requests/*.cpp
  PUBLIC physroom_rooms
  PRIVATE spdlog::spdlog)

# The shelf of lessons and scenes is beside the programs, as it is once they are installed.
file(MAKE_DIRECTORY ${PHYSROOM_SHARE_DIR})
foreach(folder lessons scenes)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PHYSROOM_SHARE_DIR}/${folder} SYMBOLIC)
endforeach()

physroom_program(physroom-sim SOURCES sim/*.cpp PRIVATE physroom_command_line physroom_lessons)

if(EMSCRIPTEN)
  add_subdirectory(standalone)
  return()
elseif(PHYSROOM_TESTS)
  physroom_library(physroom_standalone_core COLD SOURCES standalone/*.cpp PUBLIC physroom_core PRIVATE spdlog::spdlog)
endif()

physroom_library(physroom_store_file COLD SOURCES store/file/*.cpp PUBLIC physroom_store PRIVATE spdlog::spdlog)

physroom_library(physroom_web
  SOURCES web/*.cpp
  PUBLIC physroom_core
  PRIVATE Boost::headers wslay OpenSSL::Crypto spdlog::spdlog)

physroom_library(physroom_server_net
  SOURCES net/*.cpp
  PUBLIC physroom_web
  PRIVATE physroom_stream spdlog::spdlog)

physroom_library(physroom_app COLD
  SOURCES app/data_folder.cpp app/options.cpp app/serving.cpp app/startup_message.cpp
  PUBLIC physroom_command_line physroom_server_net physroom_store_file physroom_stream
  PRIVATE PkgConfig::qrcodegen)

physroom_program(physroom-server COLD SOURCES app/main.cpp PRIVATE physroom_app)

physroom_program(physroom-desk COLD SOURCES launcher/*.cpp PRIVATE physroom_app)
if(WIN32)
  # It opens no console, and has the plainest name, as it is the one to double-click.
  set_target_properties(physroom-desk PROPERTIES WIN32_EXECUTABLE ON OUTPUT_NAME physroom)
endif()
