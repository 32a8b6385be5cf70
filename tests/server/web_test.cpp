#include "protocol/codec.hpp"
#include "server/web/limits.hpp"
#include "server/web/link.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/web_client.hpp"

namespace physroom::test::web_test {
namespace {

using namespace protocol;

web::Config with_page(web::Config config = {}) {
  config.site.add("index.html", "the page", "zipped");
  config.site.add("desk.html", "the desk");
  config.site.add("large.js", std::string(1'000'000, 'x'));
  config.site.add("class.sqlite", "rows");
  return config;
}

WebCore::Id open_socket(WebCore& server) {
  const auto id = server.connect();
  REQUIRE(server.say(id, web::bytes_of(socket_request())).status() == 101);
  return id;
}

template <class Message>
std::vector<Message> all(const HttpReply& heard) {
  StreamReader reader(max_to_viewer_bytes);
  reader.feed(heard.contents(binary));
  std::vector<Message> found;
  while (const auto message = reader.next_with(decode_to_viewer).value()) {
    if (const auto* wanted = std::get_if<Message>(&*message)) found.push_back(*wanted);
  }
  return found;
}

}  // namespace

TEST_CASE("the page is served whole, compressed if that is wanted, and not twice") {
  WebCore server(with_page());
  const auto& plain = server.ask(request_for("/?utm=1"));
  CHECK(plain.body() == "the page");
  CHECK_THAT(plain.head(), says("text/html") && says("default-src 'self'") && says("Content-Length: 8\r\n"));
  CHECK_FALSE(plain.is_open);
  CHECK(server.ask(request_for("/desk")).body() == "the desk");
  CHECK(server.ask(request_for("/large.js")).body().size() == 1'000'000);
  CHECK(server.ask(request_for("/", "accept-encoding: br, GZIP\r\n")).body() == "zipped");
  CHECK(server.ask(request_for("/", "Accept-Encoding: gzip;q=0.0\r\n")).body() == "the page");
  CHECK(server.ask("GET / HTTP/1.0\nAccept-Encoding: gzip\n\n").body() == "zipped");
  CHECK(server.ask("HEAD / HTTP/1.1\r\nHost: lab:7401\r\n\r\n").bytes == plain.head() + "\r\n");

  const auto from_tag = plain.head().substr(plain.head().find("W/"));
  CHECK(server.ask(request_for("/", "If-None-Match: " + from_tag.substr(0, from_tag.find('\n') + 1)))
            .status() == 304);
  CHECK(server.ask(request_for("/", "If-None-Match: W/\"0\"\r\n")).status() == 200);
}

TEST_CASE("the page's policy names its socket, and never repeats a strange host") {
  WebCore server(with_page());
  const auto head_for = [&](std::string_view host) { return server.ask(request_for("/", "", host)).head(); };
  CHECK_THAT(head_for("Lab.local:7401"),
             says("connect-src 'self' ws://lab.local:7401 wss://lab.local:7401;"));
  CHECK_THAT(head_for("[::1]:7401"), says("connect-src 'self' ws: wss:;"));
  CHECK_THAT(head_for("a; script-src *"), says("connect-src 'self' ws: wss:;") && !says("script-src"));
}

TEST_CASE("nothing is served but the listed files") {
  WebCore server(with_page());
  for (const auto* path :
       {"/../etc/passwd", "/desk/../desk", "/%2e%2e/teacher-key", "//large.js", "/..", "/./large.js",
        "/..\\large.js", "/class.sqlite", "/large.js%00", "/index.html.gz", "*"}) {
    CAPTURE(path);
    CHECK(server.ask(request_for(path)).status() == 404);
  }
  CHECK(server.ask("POST / HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n").status() == 405);
  CHECK(server.ask("what is this\r\n\r\n").status() == 400);
  CHECK(server.ask(request_for("/socket")).status() == 426);
  CHECK_THAT(WebCore().ask(request_for("/")).body(), says("without its web page"));
}

TEST_CASE("a proxy may ask for a whole URL") {
  WebCore server(with_page());
  CHECK(server.ask(request_for("http://lab:7401/healthz?now")).body() == "ok\n");
  CHECK(server.ask(request_for("http://lab:7401")).body() == "the page");
}

TEST_CASE("what is not HTTP is refused before it ends, however it is split") {
  const std::string request =
      GENERATE("\x16\x03\x01", "this is some other protocol\r\n", "GET / HTTP/1.1\r\n\x01ost: lab\r\n");
  const auto bytes = web::bytes_of(request);
  for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
    CAPTURE(request, cut);
    WebCore server;
    const auto id = server.connect();
    server.say(id, ByteView(bytes).first(cut));
    CHECK(server.say(id, ByteView(bytes).subspan(cut)).status() == 400);
  }
}

TEST_CASE("a request may be split at any byte") {
  WebCore server;
  const auto id = server.connect();
  auto bytes = socket_request();
  const auto hello = frame_of(binary, encode(Hello{}));
  bytes.append(hello.begin(), hello.end());
  for (const char each : bytes) server.say(id, web::bytes_of({&each, 1}));
  CHECK_THAT(server.heard[id].head(), says("Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n"));
  CHECK(all<Welcome>(server.heard[id]).size() == 1);
  CHECK(all<Welcome>(server.ask(bytes)).size() == 1);
}

TEST_CASE("a slow, idle or oversized request is ended") {
  WebCore server(with_page());
  const auto slow = server.connect();
  const auto idle = server.connect();
  const auto not_reading = server.connect();
  server.http.received(not_reading, web::bytes_of(request_for("/large.js")), server.now);
  for (const auto* piece : {"GET / HTTP/1.1\r\n", "A: 1\r\n", "B: 2\r\n", "C: 3\r\n", "D: 4\r\n"}) {
    CHECK(server.say(slow, web::bytes_of(piece)).is_open);
    server.pass(1s);
  }
  CHECK(server.heard[slow].status() == 408);
  CHECK_FALSE(server.heard[slow].is_open);
  CHECK_FALSE(server.heard[idle].is_open);
  CHECK(server.heard[not_reading].is_open);
  server.pass(web::download_time);
  CHECK_FALSE(server.heard[not_reading].is_open);
  CHECK(server.heard[not_reading].body().empty());

  CHECK(server.ask(request_for("/", "Cookie: " + std::string(16000, 'c') + "\r\n")).status() == 200);
  CHECK(server.ask("GET /" + std::string(web::max_request_bytes, 'a')).status() == 431);
}

TEST_CASE("idle visitors make room for newcomers, and no student does") {
  WebCore server(with_page());
  const auto student = open_socket(server);
  server.say(student, frame_of(binary, encode(Hello{})));
  const auto first = server.connect();
  for (std::size_t i = 0; i < web::max_http_connections; ++i) server.connect();
  CHECK_FALSE(server.heard[first].is_open);
  CHECK(server.ask(request_for("/")).status() == 200);
  CHECK(server.heard[student].is_open);
}

TEST_CASE("only the server's own page may open a WebSocket") {
  WebCore server({.public_origin = "https://school.example"});
  for (const auto* origin :
       {"http://other.example", "http://lab:7402", "http://lab", "null", "", "http://lab:7401.other.example",
        "http://lab:7401@other.example", "http://school.example", "file://"}) {
    CAPTURE(origin);
    CHECK(server.ask(socket_request(origin)).status() == 403);
  }
  CHECK(server.ask(socket_request("http://lab:7401", "LAB:7401")).status() == 101);
  CHECK(server.ask(socket_request("http://[::1]:7401", "[::1]:7401")).status() == 101);
  CHECK(server.ask(socket_request("https://proxy.example", "proxy.example:443")).status() == 101);
  CHECK(server.ask(socket_request("https://school.example", "127.0.0.1:7401")).status() == 101);
}

TEST_CASE("a WebSocket is under the same code, seats and limits as TCP") {
  WebCore server({}, {.secrets = {.join_code = "ABCD2345"}});
  const auto join = [&](const Hello& hello) {
    const auto id = open_socket(server);
    server.say(id, frame_of(binary, encode(hello)));
    return id;
  };
  CHECK(all<Farewell>(server.heard[join({})]).at(0).reason == Reason::wrong_code);
  const auto ana = join({.seat = 2, .code = "abcd2345"});
  CHECK(all<Farewell>(server.heard[join({.room = "1", .seat = 2, .code = "abcd2345"})]).at(0).reason ==
        Reason::seat_taken);
  CHECK(all<Refusal>(server.say(ana, frame_of(binary, encode(Order{.request = 1})))).at(0).reason ==
        Reason::not_allowed);
  server.say(ana, frame_of(binary, encode(Input{.sequence = 1})));
  server.pass(17ms);
  CHECK(all<Snapshot>(server.heard[ana]).size() == 1);
  CHECK(server.core.status(server.now).viewers_web == 1);
  CHECK(server.core.status(server.now).viewers_tcp == 0);

  SECTION("a closed tab keeps its seat") {
    CHECK_FALSE(server.say(ana, frame_of(closing, {})).is_open);
    CHECK(server.core.status(server.now).seated == 1);
  }
  SECTION("a goodbye just before the close frees it") {
    auto last = frame_of(binary, encode(Goodbye{}));
    append(last, frame_of(closing, {}));
    server.say(ana, last);
    CHECK(server.core.status(server.now).seated == 0);
  }
  SECTION("a flood of messages") {
    for (int i = 0; i < 1100; ++i) server.say(ana, frame_of(binary, encode(Input{})));
    CHECK(all<Farewell>(server.heard[ana]).at(0).reason == Reason::over_limit);
  }
  SECTION("no hello") {
    const auto silent = open_socket(server);
    server.pass(hello_time + 17ms);
    CHECK(all<Farewell>(server.heard[silent]).at(0).reason == Reason::timed_out);
  }
}

TEST_CASE("a frame that breaks a rule closes the WebSocket") {
  WebCore server;
  const auto id = open_socket(server);
  const auto& heard = server.heard[id];
  CHECK(server.say(id, frame_of(ping, Bytes{7})).contents(pong) == Bytes{7});
  SECTION("too large, on its length alone") {
    server.say(id,
               frame_head(binary, GENERATE(std::uint64_t{max_to_server_bytes + 1}, std::uint64_t{1} << 62)));
    server.say(id, Bytes{0});
    CHECK(heard.closing_code() == 1009);
  }
  SECTION("too large in pieces") {
    server.say(id, frame_of(binary, Bytes(max_to_server_bytes), false));
    CHECK(server.say(id, frame_of(continuation, Bytes(1))).closing_code() == 1009);
  }
  SECTION("text") { CHECK(server.say(id, frame_of(words, Bytes{'a'})).closing_code() == 1003); }
  SECTION("not masked") { CHECK(server.say(id, Bytes{0x82, 1, 0}).closing_code() == 1002); }
  SECTION("a flood of pings") {
    for (int i = 0; i < 5 * web::max_frames_per_second; ++i) server.say(id, frame_of(ping, {}));
    CHECK(heard.closing_code() == 1008);
  }
  CHECK_FALSE(heard.is_open);
}

TEST_CASE("with a certificate, plain HTTP gives only the health, the metrics and the way to https") {
  WebCore server(with_page({.needs_tls = true}));
  CHECK(server.ask(request_for("/healthz")).body() == "ok\n");
  CHECK(server.ask(request_for("/metrics")).status() == 200);
  CHECK_THAT(server.ask(request_for("/desk")).head(),
             says("307") && says("Location: https://lab:7401/desk\r\n"));
  CHECK(server.ask(socket_request()).status() == 400);
  const auto encrypted = server.connect();
  server.http.encrypted(encrypted);
  CHECK(server.say(encrypted, web::bytes_of(request_for("/"))).body() == "the page");
}

TEST_CASE("the metrics follow the lab") {
  WebCore server;
  server.say(open_socket(server), frame_of(binary, encode(Hello{})));
  server.pass(1s);
  CHECK_THAT(server.ask(request_for("/metrics")).body(),
             says("\nphysroom_viewers{transport=\"web\"} 1\n") && says("\nphysroom_seated_students 1\n") &&
                 says("# TYPE physroom_ticks_total counter\nphysroom_ticks_total 60\n"));
}

TEST_CASE("a public link is read as people type it") {
  CHECK(web::parse_link(" HTTPS://Lab.Example:443/Physics ").value().url() == "https://lab.example/Physics/");
  CHECK(web::parse_link("https://lab.example/übung").value().url() == "https://lab.example/übung/");
  CHECK(web::parse_link("http://[::1]:8080").value().url() == "http://[::1]:8080/");
  for (const auto* text :
       {"", "lab.example", "ftp://lab", "http://", "http://a b", "http://lab:99999", "http://lab/#code=1"})
    CHECK_FALSE(web::parse_link(text));
}

}  // namespace physroom::test::web_test
