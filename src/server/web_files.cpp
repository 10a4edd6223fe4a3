#include "server/web_files.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

namespace sosu::server {
namespace {

/// The page may load its own files and reach its own server, and nothing else. No inline script or style
/// runs.
constexpr std::string_view kContentSecurityPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string_view media_type(std::string_view name) {
  static constexpr std::pair<std::string_view, std::string_view> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  };
  for (const auto& [extension, type] : kTypes) {
    if (name.ends_with(extension)) return type;
  }
  return "application/octet-stream";
}

/// Empty unless the path is one plain name: the app's files are flat, so no path can lead out of its folder.
std::string_view file_name(std::string_view path) {
  if (path == "/") return "index.html";
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
  const bool plain = path.starts_with('/') && !path.starts_with("/.") &&
                     path.find_first_not_of(kAllowed, 1) == std::string_view::npos;
  return plain ? path.substr(1) : "";
}

HttpResponse file_response(std::string_view name) {
  // The names carry no version, so a browser must ask each time; the ETag makes that cheap.
  return {.headers = {{"Content-Type", std::string(media_type(name))},
                      {"Cache-Control", "no-cache"},
                      {"Content-Security-Policy", std::string(kContentSecurityPolicy)},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Referrer-Policy", "no-referrer"}}};
}

HttpResponse not_found() {
  return plain_response(404, "There is no such page.\n");
}

}  // namespace

HttpResponse serve_embedded(const HttpRequest& request, std::span<const EmbeddedFile> files) {
  if (files.empty())
    return plain_response(404, "This program was built without the web app (SOSU_WEB=OFF).\n");
  const std::string_view name = file_name(request.path);
  const auto file =
      std::find_if(files.begin(), files.end(), [name](const auto& f) { return f.name == name; });
  if (file == files.end()) return not_found();

  HttpResponse response = file_response(name);
  response.headers.emplace_back("ETag", "W/\"" + std::string(file->hash) + "\"");
  response.headers.emplace_back("Vary", "Accept-Encoding");
  if (request.if_none_match.find(file->hash) != std::string::npos) {
    response.status = 304;
  } else if (!file->gzipped.empty() && request.accept_encoding.find("gzip") != std::string::npos) {
    response.headers.emplace_back("Content-Encoding", "gzip");
    response.body = file->gzipped;
  } else {
    response.body = file->bytes;
  }
  return response;
}

HttpResponse serve_folder(const HttpRequest& request, const std::filesystem::path& folder) {
  const std::string_view name = file_name(request.path);
  std::error_code error;
  if (name.empty() || !std::filesystem::is_regular_file(folder / name, error)) return not_found();
  std::ostringstream bytes;
  bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
  HttpResponse response = file_response(name);
  response.body = std::move(bytes).str();
  return response;
}

}  // namespace sosu::server
