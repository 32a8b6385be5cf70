#include "server/physics/mechanics/ordering.hpp"

#include <algorithm>
#include <numeric>

#include "server/physics/mechanics/state.hpp"

namespace physroom::mechanics {
namespace {

std::vector<std::size_t> rank_bodies(const Ordering& ordering, std::size_t bodies) {
  std::vector<int> visits(bodies);
  /// Gives the group of this body, in the order in which it is reached.
  const auto spread_from = [&](int first) {
    const int visit = ++visits[first];
    std::vector<int> group{first};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const auto& each :
           std::ranges::equal_range(ordering.ends, group[next], {}, &Ordering::End::body)) {
        const int other = ordering.pairs[each.unknown][1 - each.end];
        if (other != world && std::exchange(visits[other], visit) != visit) group.push_back(other);
      }
    }
    return group;
  };
  std::vector<std::size_t> ranks(bodies);
  std::size_t rank = 0;
  for (const auto& each : ordering.ends) {
    if (visits[each.body] > 0) continue;
    for (const int body : spread_from(spread_from(each.body).back())) ranks[body] = rank++;
  }
  return ranks;
}

}  // namespace

void Ordering::update(std::span<const Pair> wanted, std::size_t bodies) {
  constexpr std::size_t fewest_to_sort = 9;
  if (std::ranges::equal(wanted, pairs)) return;
  pairs.assign(wanted.begin(), wanted.end());
  ends.clear();
  for (std::size_t unknown = 0; unknown < pairs.size(); ++unknown) {
    for (std::size_t end = 0; end < 2; ++end) {
      if (pairs[unknown][end] != world) ends.push_back({pairs[unknown][end], unknown, end});
    }
  }
  std::ranges::sort(ends, {}, [](const End& each) { return std::tuple(each.body, each.unknown, each.end); });

  places.resize(pairs.size());
  std::iota(places.begin(), places.end(), 0);
  if (pairs.size() >= fewest_to_sort) {
    const auto ranks = rank_bodies(*this, bodies);
    auto order = places;
    std::ranges::sort(order, {}, [&](std::size_t unknown) {
      const auto [first, second] = pairs[unknown];
      return std::pair(ranks[first != world ? first : second] + ranks[second != world ? second : first],
                       unknown);
    });
    for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;
  }

  reach = 0;
  for (auto first = ends.begin(); first != ends.end();) {
    const auto last = std::ranges::upper_bound(first, ends.end(), first->body, {}, &End::body);
    const auto [lowest, highest] =
        std::ranges::minmax_element(first, last, {}, [&](const End& each) { return places[each.unknown]; });
    reach = std::max(reach, places[highest->unknown] - places[lowest->unknown]);
    first = last;
  }
  cost = static_cast<double>(reach * reach) *
         (static_cast<double>(pairs.size()) - 2.0 / 3 * static_cast<double>(reach));
}

}  // namespace physroom::mechanics
