# Every C++ library comes from the system. packages.sh names the Debian packages. A build for Windows or for
# WebAssembly compiles them from Debian's sources instead, and gives them the same names.

if(CMAKE_CROSSCOMPILING)
  include(tools/cross/dependencies.cmake)
else()
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  find_package(Boost 1.74 CONFIG REQUIRED) # only headers: Beast and Math
  find_package(CLI11 CONFIG REQUIRED)
  find_package(FlatBuffers CONFIG REQUIRED)
  find_package(fmt CONFIG REQUIRED)
  find_package(glm CONFIG REQUIRED)
  find_package(hwy CONFIG REQUIRED)
  find_package(nlohmann_json CONFIG REQUIRED)
  find_package(OpenSSL REQUIRED)
  find_package(spdlog CONFIG REQUIRED)
  find_package(SQLite3 REQUIRED)
  find_package(tl-expected CONFIG REQUIRED)
  find_package(tomlplusplus CONFIG REQUIRED)
  find_package(wslay CONFIG REQUIRED)
  pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
  pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

  find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
  find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

  if(PHYSROOM_VIEWER)
    find_package(glfw3 3.3 CONFIG REQUIRED)
    find_package(OpenAL REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
    pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
  endif()
endif()

add_library(asio INTERFACE)
target_include_directories(asio SYSTEM INTERFACE ${ASIO_INCLUDE_DIR})
target_compile_definitions(asio INTERFACE ASIO_NO_DEPRECATED)
target_link_libraries(asio INTERFACE Threads::Threads "$<$<BOOL:${WIN32}>:ws2_32;mswsock>")

if(PHYSROOM_WEB)
  find_program(NODE node REQUIRED)
  find_program(NPM npm REQUIRED)
endif()

if(PHYSROOM_VIEWER)
  find_path(PHYSROOM_FONT_DIR Roboto-Regular.ttf REQUIRED
    PATHS /usr/share/fonts PATH_SUFFIXES truetype/roboto/unhinted/RobotoTTF google-roboto TTF)

  find_program(GLAD glad REQUIRED)
  set(glad_dir ${PROJECT_BINARY_DIR}/glad)
  add_custom_command(
    OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
    COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions "" --out-path ${glad_dir} c
    COMMENT "Generating the OpenGL 3.3 loader"
    VERBATIM)
  add_library(glad STATIC ${glad_dir}/src/gl.c)
  target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
endif()

if(PHYSROOM_TESTS)
  find_package(benchmark CONFIG REQUIRED)
  find_package(Catch2 CONFIG REQUIRED)
  find_package(rapidcheck CONFIG REQUIRED)
endif()
