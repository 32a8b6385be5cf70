// What someone on the same Wi-Fi can do with the datagrams that they overhear.

#include "protocol/codec.hpp"
#include "protocol/datagram_seal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::seal_test {
namespace {

using namespace protocol;
using End = DatagramSeal::End;

Bytes keys_from(std::uint8_t first) {
  Bytes keys(DatagramSeal::keys_bytes);
  for (auto& each : keys) each = first++;
  return keys;
}

Bytes sealed_by(DatagramSeal& seal, const Bytes& plain) {
  Bytes buffer;
  const auto sealed = seal.seal(plain, buffer);
  return {sealed.begin(), sealed.end()};
}

TEST_CASE("a sealed datagram opens once, unchanged, at the other end of its own link") {
  const auto [from, to] = GENERATE(std::pair(End::viewer, End::server), std::pair(End::server, End::viewer));
  DatagramSeal sender(from, LinkId{7}, keys_from(1));
  DatagramSeal receiver(to, LinkId{7}, keys_from(1));
  const Bytes plain(max_datagram_bytes, 'x');
  const auto sealed = sealed_by(sender, plain);
  CHECK(sealed.size() <= max_sealed_datagram_bytes);
  CHECK(sealed_by(sender, plain) != sealed);

  std::size_t opened = 0;
  for (std::size_t bit = 0; bit < 8 * sealed.size(); ++bit) {
    auto altered = sealed;
    altered[bit / 8] ^= 1 << bit % 8;
    opened += receiver.open(altered) || receiver.open(ByteView(sealed).first(bit / 8)) ? 1 : 0;
  }
  CHECK(opened == 0);
  CHECK_FALSE(sender.open(sealed));
  CHECK_FALSE(DatagramSeal(to, LinkId{8}, keys_from(1)).open(sealed));
  CHECK_FALSE(DatagramSeal(to, LinkId{7}, keys_from(2)).open(sealed));
  CHECK(receiver.open(sealed) == plain);
  CHECK_FALSE(receiver.open(sealed));
}

TEST_CASE("a sealed datagram is laid out as the manual says") {
  // The ciphertext and the tag are from Node.js's aes-128-gcm.
  DatagramSeal seal(End::viewer, LinkId{7}, keys_from(1));
  CHECK(sealed_by(seal, {1, 2, 3}) == Bytes{7,  0,   0,   0,   0,   0,   0,   0,   1,   0,   0,
                                            0,  89,  206, 244, 88,  41,  242, 237, 214, 135, 205,
                                            24, 129, 55,  132, 182, 142, 104, 49,  83});
}

TEST_CASE("a late datagram opens while it is within the replay window") {
  DatagramSeal sender(End::server, LinkId{7}, keys_from(1));
  DatagramSeal receiver(End::viewer, LinkId{7}, keys_from(1));
  std::vector<Bytes> sent(ReplayWindow::size + 1);
  for (auto& each : sent) each = sealed_by(sender, {1});
  CHECK(receiver.open(sent.back()));
  CHECK_FALSE(receiver.open(sent[0]));
  CHECK(receiver.open(sent[1]));
  CHECK_FALSE(receiver.open(sent[1]));
}

TEST_CASE_METHOD(TaughtClass, "an altered, replayed, forged or misdirected datagram presses no key") {
  LinkId link{};
  tap = [&](const ToViewer& message, Instant /*at*/) {
    if (const auto* welcome = std::get_if<Welcome>(&message)) link = welcome->link;
  };
  auto& ana = admit();
  const auto anas_link = link;
  auto& ben = admit();
  const auto bens_link = std::bit_cast<std::array<std::uint8_t, 8>>(link);
  run_for(500ms);

  // Her press is kept from the server, so that it is still news when it is sent again.
  Bytes press;
  ana.overhears_up = [&](ByteView datagram) {
    press.assign(datagram.begin(), datagram.end());
    return false;
  };
  hold(ana, "a");
  ana.stopped = true;
  const auto lifts_after = [&](const Bytes& datagram) {
    core().received_datagram(ana.peer, datagram, now());
    run_for(50ms);
    return ben.sample().is_lifted(1) || ben.sample().is_lifted(2);
  };

  for (const std::size_t place : {std::size_t{8}, press.size() / 2, press.size() - 1}) {
    auto altered = press;
    altered[place] ^= 1;
    CHECK_FALSE(lifts_after(altered));
  }
  auto misdirected = press;
  std::ranges::copy(bens_link, misdirected.begin());
  CHECK_FALSE(lifts_after(misdirected));
  CHECK_FALSE(lifts_after(encode(
      Input{.link = anas_link, .sequence = 9999, .edges = {{.number = 1, .down = true}}, .grip = Grip{1}})));

  CHECK(lifts_after(press));
  run_for(lease_time);
  CHECK_FALSE(lifts_after(press));
}

TEST_CASE_METHOD(TaughtClass, "a viewer takes no snapshot that is plain, altered, replayed or another's") {
  auto& ana = admit();
  auto& ben = admit();
  run_for(500ms);
  std::array<Bytes, 2> last;
  ana.overhears_down = [&](ByteView datagram) { last[0].assign(datagram.begin(), datagram.end()); };
  ben.overhears_down = [&](ByteView datagram) { last[1].assign(datagram.begin(), datagram.end()); };
  ana.link.udp_down = false;
  run_for(50ms);
  const auto is_taken = [&](const Bytes& datagram) {
    const auto before = ana.snapshots;
    ana.session->received_datagram(datagram, ana.status().heard_at);
    return ana.snapshots > before;
  };
  auto altered = last[0];
  altered[altered.size() / 2] ^= 1;
  CHECK_FALSE(is_taken(encode(ben.newest)));
  CHECK_FALSE(is_taken(altered));
  CHECK_FALSE(is_taken(last[1]));
  CHECK(is_taken(last[0]));
  CHECK_FALSE(is_taken(last[0]));
}

TEST_CASE_METHOD(TaughtClass,
                 "a byte search finds no snapshot value in a datagram, unless the viewer is a released one") {
  const auto [revision, deltas] = GENERATE(table<std::uint16_t, bool>({{0, false}, {3, false}, {3, true}}));
  auto& viewer =
      join({.scene = "double_pendulum", .teacher_key = teacher_key, .revision = revision, .deltas = deltas});
  ask(viewer, Command{.verb = Verb::start});
  Bytes overheard;
  std::set<double> values;
  viewer.overhears_down = [&](ByteView datagram) { append(overheard, datagram); };
  run_for(100ms);
  viewer.on_snapshot = [&](const Sample& sample) {
    values.insert(sample.snapshot.values.begin(), sample.snapshot.values.end());
  };
  run_for(300ms);
  REQUIRE(viewer.status().uses_udp);
  REQUIRE(values.size() > 100);
  const std::size_t found = std::ranges::count_if(values, [&](double value) {
    return !std::ranges::search(overheard, std::bit_cast<std::array<std::uint8_t, 8>>(value)).empty();
  });
  CHECK(found == (revision == 0 ? values.size() : 0));
}

}  // namespace
}  // namespace physroom::test::seal_test
