#include "server/web/static_files.hpp"

#include <fstream>
#include <sstream>

namespace physroom::web {
namespace {

std::optional<std::string> contents_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents ? std::optional(std::move(contents).str()) : std::nullopt;
}

bool takes_gzip(const Request& request) {
  std::istringstream codings(lower_case(request.header("accept-encoding")));
  for (std::string coding; std::getline(codings, coding, ',');) {
    std::erase(coding, ' ');
    if (coding == "gzip" ||
        (coding.starts_with("gzip;q=") && coding.find_first_of("123456789") != std::string::npos))
      return true;
  }
  return false;
}

}  // namespace

void StaticFiles::add_folder(const std::filesystem::path& folder) {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    if (auto plain = contents_of(entry.path()))
      add(entry.path().filename(), *std::move(plain), contents_of(entry.path().string() + ".gz"));
  }
}

void StaticFiles::add(const std::filesystem::path& name, std::string plain,
                      std::optional<std::string> gzipped) {
  static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".txt", "text/plain; charset=utf-8"},
                                                        {".svg", "image/svg+xml"},
                                                        {".png", "image/png"},
                                                        {".webp", "image/webp"},
                                                        {".woff2", "font/woff2"},
                                                        {".json", "application/json"}};
  const auto type = types.find(name.extension().string());
  if (type == types.end()) return;
  const bool drops_ending = name.extension() == ".html" && name != standalone_path.substr(1);
  const auto shown = name == "index.html" ? "" : drops_ending ? name.stem() : name;
  auto tag = fmt::format("W/\"{:x}\"", std::hash<std::string>()(plain));
  files_["/" + shown.string()] = {type->second, std::move(tag),
                                  std::make_shared<std::string>(std::move(plain)),
                                  gzipped ? std::make_shared<std::string>(*std::move(gzipped)) : nullptr};
}

Response StaticFiles::answer(const Request& request) const {
  const auto found = files_.find(request.path);
  if (found == files_.end())
    return Response::plain(
        404, has_page() ? "there is no such page" : "this server was built without its web page");
  const auto& file = found->second;
  // A browser asks each time whether its copy is current, so it never runs the page of an older server.
  Response response{.headers = {{"Content-Type", file.type},
                                {"Cache-Control", "no-cache"},
                                {"ETag", file.tag},
                                {"Vary", "Accept-Encoding"},
                                {"Referrer-Policy", "no-referrer"}},
                    .body = file.plain};
  if (request.header("if-none-match") == file.tag) {
    response.status = 304;
    response.body = nullptr;
  } else if (file.gzipped && takes_gzip(request)) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = file.gzipped;
  }
  return response;
}

}  // namespace physroom::web
