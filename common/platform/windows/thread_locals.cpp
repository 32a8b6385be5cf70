// When a thread ends, mingw's GCC frees the memory of its thread_local objects before it runs their
// destructors (GCC's bug 80816). So the linker sends their registration here, and none is run. Ours are only
// buffers, and few threads ever end: one for each upload, and one for each connection that a viewer makes.
//
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __wrap___cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/) {
  return 0;
}
