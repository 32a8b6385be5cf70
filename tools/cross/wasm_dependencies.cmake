# The libraries that only WebAssembly needs.

add_library(Threads::Threads INTERFACE IMPORTED) # it starts none

# SQLite's own build joins its sources into one file.
file(MAKE_DIRECTORY ${made}/sqlite)
add_custom_command(
  OUTPUT ${made}/sqlite/sqlite3.c ${made}/sqlite/sqlite3.h
  COMMAND sh -c "('${source}/sqlite3/configure' && make sqlite3.c) >log 2>&1 || (tail log; false)"
  WORKING_DIRECTORY ${made}/sqlite
  COMMENT "Joining SQLite's sources"
  VERBATIM)
cross_library(sqlite ${made}/sqlite ALIAS SQLite::SQLite3 SOURCES sqlite3.c sqlite3.h HEADERS .
  OWN_DEFINES SQLITE_THREADSAFE=0 SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_WAL)
target_compile_options(sqlite PRIVATE -Os)

# libmd has SHA-256 in one file, where OpenSSL would take minutes to build.
file(CONFIGURE OUTPUT ${made}/sha2/config.h CONTENT "#include <endian.h>\n#define SHA2_SMALL\n")
cross_library(sha2 ${source}/libmd SOURCES src/sha2.c HEADERS include)
target_include_directories(sha2 PRIVATE ${made}/sha2)

set(licensed_packages libmd0)
set(licence_files ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
