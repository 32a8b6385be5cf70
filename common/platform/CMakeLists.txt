# Each header here is implemented once for each system. Nothing outside this folder asks which system it is on.

if(EMSCRIPTEN)
  physroom_library(physroom_platform SOURCES wasm/*.cpp PRIVATE sha2)
  return()
endif()

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
physroom_library(physroom_platform
  SOURCES openssl/*.cpp ${system}/adapters.cpp ${system}/desktop.cpp ${system}/files.cpp ${system}/folders.cpp
          ${system}/process.cpp ${system}/program.cpp
  PRIVATE OpenSSL::Crypto Threads::Threads)
physroom_library(physroom_sockets SOURCES ${system}/sockets.cpp PUBLIC asio PRIVATE OpenSSL::SSL)
if(PHYSROOM_VIEWER)
  physroom_library(physroom_speaker SOURCES ${system}/speaker.cpp PRIVATE $<IF:$<BOOL:${WIN32}>,winmm,OpenAL::OpenAL>)
endif()

if(NOT WIN32)
  target_compile_definitions(physroom_platform PRIVATE PHYSROOM_FONT_DIR="${PHYSROOM_FONT_DIR}")
  return()
endif()

target_link_libraries(physroom_platform PRIVATE iphlpapi winmm ws2_32)

# Each of these files stands in for a function that is faulty in this toolchain.
target_sources(physroom_platform PRIVATE windows/thread_locals.cpp windows/utf8_paths.cpp)
foreach(function __cxa_thread_atexit mbrtowc)
  target_link_options(physroom_platform INTERFACE LINKER:--wrap=${function},--undefined=__wrap_${function})
endforeach()

# Every program gets the icon and the manifest.
set(svg ${PROJECT_SOURCE_DIR}/client/web/pages/icon.svg)
configure_file(windows/program.rc.in program.rc @ONLY)
add_custom_command(
  OUTPUT physroom.ico resources.o
  COMMAND sh -c "for px in 16 32 48 256; do rsvg-convert -w $px -o $px.png '${svg}' || exit; done"
  COMMAND icotool --create -o physroom.ico 16.png 32.png 48.png --raw=256.png
  COMMAND ${CMAKE_RC_COMPILER} program.rc resources.o
  DEPENDS ${svg} windows/program.manifest ${CMAKE_CURRENT_BINARY_DIR}/program.rc
  VERBATIM)
add_custom_target(physroom_resources DEPENDS resources.o)
add_dependencies(physroom_platform physroom_resources)
target_link_libraries(physroom_platform INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/resources.o)
