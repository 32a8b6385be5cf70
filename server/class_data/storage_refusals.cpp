#include "server/class_data/storage_refusals.hpp"

namespace physroom::server {

Denial not_saved(const Message& outcome, const Message& why) {
  return {Reason::not_saved,
          say("not-saved", "{outcome}, as the server cannot save: {why}. Tell your teacher",
              {{"outcome", outcome}, {"why", why}})};
}

Denial unreadable(const Message& why) {
  return {Reason::not_saved,
          say("unreadable", "the server cannot read its class data: {why}", {{"why", why}})};
}

}  // namespace physroom::server
