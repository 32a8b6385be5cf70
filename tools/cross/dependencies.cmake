# The libraries of a build for Windows or for WebAssembly. libraries.sh has put them in CROSS_CACHE.

set(source ${CROSS_CACHE}/source)
set(made ${PROJECT_BINARY_DIR}/libraries)
set(ASIO_INCLUDE_DIR ${CROSS_CACHE}/include)
include_directories(SYSTEM ${CROSS_CACHE}/include)

foreach(name Boost::headers CLI11::CLI11 flatbuffers::flatbuffers glm::glm nlohmann_json::nlohmann_json tl::expected)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

find_program(FLATC flatc REQUIRED)
add_executable(flatbuffers::flatc IMPORTED)
set_target_properties(flatbuffers::flatc PROPERTIES IMPORTED_LOCATION ${FLATC})

# cross_library(NAME FOLDER [ALIAS name] SOURCES file... [HEADERS folder...] [DEFINES name...] [OWN_DEFINES name...] [USES library...])
# Paths are from the FOLDER.
function(cross_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "ALIAS" "SOURCES;HEADERS;DEFINES;OWN_DEFINES;USES")
  list(TRANSFORM arg_SOURCES PREPEND ${folder}/ REGEX "^[^/]")
  list(TRANSFORM arg_HEADERS PREPEND ${folder}/ REGEX "^[^/]")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS})
  target_compile_definitions(${name} PUBLIC ${arg_DEFINES} PRIVATE ${arg_OWN_DEFINES})
  target_compile_options(${name} PRIVATE -w)
  target_link_libraries(${name} PUBLIC ${arg_USES})
  if(arg_ALIAS)
    add_library(${arg_ALIAS} ALIAS ${name})
  endif()
endfunction()

cross_library(fmt ${source}/fmtlib ALIAS fmt::fmt SOURCES src/format.cc HEADERS include)
cross_library(hwy ${source}/highway ALIAS hwy::hwy HEADERS . DEFINES HWY_STATIC_DEFINE
  SOURCES hwy/aligned_allocator.cc hwy/per_target.cc hwy/targets.cc)
cross_library(muparser ${source}/muparser ALIAS PkgConfig::muparser HEADERS include DEFINES MUPARSER_STATIC
  SOURCES src/muParser.cpp src/muParserBase.cpp src/muParserBytecode.cpp src/muParserCallback.cpp src/muParserError.cpp
          src/muParserTokenReader.cpp)
cross_library(spdlog ${source}/spdlog ALIAS spdlog::spdlog HEADERS include DEFINES SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL USES fmt
  SOURCES src/async.cpp src/cfg.cpp src/color_sinks.cpp src/file_sinks.cpp src/spdlog.cpp)
cross_library(utf8proc ${source}/utf8proc ALIAS PkgConfig::utf8proc SOURCES utf8proc.c HEADERS . DEFINES UTF8PROC_STATIC)

# Its headers hold its source too.
file(CONFIGURE OUTPUT ${made}/toml.cpp CONTENT "#include <toml++/toml.h>\n")
cross_library(toml ${made} ALIAS tomlplusplus::tomlplusplus SOURCES toml.cpp
  DEFINES TOML_HEADER_ONLY=0 TOML_ENABLE_WINDOWS_COMPAT=0 OWN_DEFINES TOML_IMPLEMENTATION)

# None of these runs in a tick.
foreach(name spdlog toml)
  target_compile_options(${name} PRIVATE -O1)
endforeach()

if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows_dependencies.cmake)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/wasm_dependencies.cmake)
endif()

# These libraries are inside what is shipped, so their licences go with it. Boost's asks for no notice in a binary.
list(APPEND licensed_packages libcli11-dev libexpected-dev libfast-float-dev libflatbuffers-dev libfmt-dev libglm-dev libhwy-dev
  libmuparser-dev libspdlog-dev libtomlplusplus-dev libutf8proc-dev)
set(licences "")
foreach(package IN LISTS licensed_packages)
  file(READ /usr/share/doc/${package}/copyright text)
  string(APPEND licences "${package}\n\n${text}\n\n")
endforeach()
foreach(path IN LISTS licence_files)
  file(READ ${path} text)
  string(APPEND licences "${text}\n\n")
endforeach()
file(WRITE ${made}/licences.txt "${licences}")
file(COPY_FILE ${made}/licences.txt ${PROJECT_BINARY_DIR}/licences.txt ONLY_IF_DIFFERENT)
