#include "common/command_line.hpp"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>
#include <system_error>

#include "common/platform/program.hpp"

namespace physroom {

Flag Flag::required() const { return Flag(option_->required()); }

Flag Flag::repeatable() const {
  return Flag(option_->expected(1, -1)->allow_extra_args(option_->get_positional())->take_all());
}

Flag Flag::environment(const std::string& variable) const { return Flag(option_->envname(variable)); }
Flag Flag::excludes(Flag other) const { return Flag(option_->excludes(other.option_)); }
Flag Flag::needs(Flag other) const { return Flag(option_->needs(other.option_)); }

Flag Flags::value(const std::string& name, const std::string& placeholder, const std::string& help,
                  Take take) const {
  const auto take_each = [name, take = std::move(take)](const CLI::results_t& values) {
    try {
      for (const auto& value : values) take(value);
    } catch (const BadArgument& error) {
      throw BadArgument(name.starts_with('-') ? name + ": " + error.what() : error.what());
    }
    return true;
  };
  return Flag(app_->add_option(name, take_each, help)->type_name(placeholder));
}

Flag Flags::toggle(const std::string& name, const std::string& help, bool& target) const {
  return Flag(app_->add_flag(name, target, help));
}

Flags Flags::subcommand(const std::string& name, const std::string& help,
                        std::function<void()> chosen) const {
  app_->require_subcommand(1);
  return Flags(app_->add_subcommand(name, help)->callback(std::move(chosen)));
}

Flags Flags::group(const std::string& heading) const { return Flags(app_->group(heading)); }

int run_program(const Program& program, int argc, const char* const* argv) {
  set_up_program();
  spdlog::set_default_logger(spdlog::stderr_color_mt(program.name));
  spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$: %v");
  spdlog::cfg::load_env_levels();

  CLI::App app(program.summary, program.name);
  const auto complain = [&](const std::exception& error, int status) {
    // fmt::print() would throw in a program that has no console.
    std::fputs(
        fmt::format("{}: {}{}\n", program.name, error.what(), status == 2 ? " (see --help)" : "").c_str(),
        stderr);
    return status;
  };
  try {
    app.set_version_flag("--version", fmt::format("{} {}", program.name, version()));
    app.allow_windows_style_options(false);  // the flags are the same on every system
    app.get_formatter()->column_width(34);
    program.declare(Flags(&app));
    app.parse(argc, argv);
    program.run();
    return 0;
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    return complain(error, 2);
  } catch (const BadArgument& error) {
    return complain(error, 2);
  } catch (const std::exception& error) {
    return complain(error, 1);
  }
}

std::string_view version() { return PHYSROOM_VERSION; }

void print_now(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

}  // namespace physroom
