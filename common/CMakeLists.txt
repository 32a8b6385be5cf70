physroom_library(physroom_common
  SOURCES address.cpp csv.cpp keys.cpp lookup.cpp number.cpp process.cpp text.cpp
  PUBLIC fmt::fmt glm::glm tl::expected
  PRIVATE PkgConfig::utf8proc)

physroom_library(physroom_program
  SOURCES program.cpp
  PUBLIC physroom_common spdlog::spdlog
  PRIVATE CLI11::CLI11)
target_compile_definitions(physroom_program PRIVATE PHYSROOM_VERSION="${PROJECT_VERSION}")

physroom_library(physroom_stream SOURCES net/stream.cpp net/tls.cpp PUBLIC physroom_common asio PRIVATE OpenSSL::SSL)
