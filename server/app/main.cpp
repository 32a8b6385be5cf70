#include "server/app/serving.hpp"

namespace physroom::app {
namespace {

// Starting again would not mend a certificate, so it counts as a bad argument, after which systemd gives up.
Tls load_tls(const std::string& certificate_file, const std::string& key_file) try {
  return tls_for_server(certificate_file, key_file);
} catch (const std::runtime_error& error) {
  throw BadArgument(error.what());
}

void run(Options options) {
  if (options.open && options.code) throw BadArgument("--open asks for no code, so it cannot go with --code");
  if (options.tls_cert.has_value() != options.tls_key.has_value())
    throw BadArgument("--tls-cert and --tls-key go together");
  if (options.tls_cert && options.tls_key) options.listen.tls = load_tls(*options.tls_cert, *options.tls_key);
  DataFolder data(options.data);
  options.backup_to_restore ? print_now(data.restore(*options.backup_to_restore))
                            : serve_class(options, data);
}

}  // namespace
}  // namespace physroom::app

int main(int argc, char** argv) {
  using namespace physroom;
  app::Options options;
  return run_program({.name = "physroom-server",
                      .summary = "Steps every room's scenes and serves them to viewers.",
                      .declare = [&](Flags flags) { app::declare(flags, options); },
                      .run = [&] { app::run(options); }},
                     argc, argv);
}
