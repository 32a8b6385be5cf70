#include "client/session/request_queue.hpp"

#include <algorithm>

#include "client/session/viewer_constants.hpp"
#include "common/text.hpp"
#include "protocol/codec.hpp"

namespace physroom::session {

using namespace protocol;

constexpr std::string_view out_of_reach = "the server has been out of reach for over a minute";

namespace {

bool is_of_worksheets(const Request& request) {
  const auto* order = std::get_if<Order>(&request);
  const auto* exported = std::get_if<Export>(&request);
  return request.index() >= Request(OpenStep()).index() ||
         (order != nullptr && order->kind >= OrderKind::hold_step) ||
         (exported != nullptr && exported->kind != ExportKind::rows);
}

}  // namespace

std::uint32_t RequestQueue::ask(Request request) {
  if (room_.is_replay) return refuse(Reason::not_allowed, "this is a recording");
  if (auto* record = std::get_if<Record>(&request)) {
    if (has_given_up_) return refuse(Reason::timed_out, fmt::format("not recorded, as {}", out_of_reach));
    if (unconfirmed_.size() == max_unconfirmed_rows)
      return refuse(Reason::over_limit, "not recorded, as the server has not yet confirmed the last rows");
    record->request = is_open_ ? send(*record) : 0;
    unconfirmed_.push_back(*record);
    room_.rows_waiting = unconfirmed_.size();
    return record->request;
  }
  if (is_of_worksheets(request) && room_.server_revision < 4)
    return refuse(Reason::wrong_version, "this server is of an earlier release, which has no worksheets");
  if (auto* response = std::get_if<Respond>(&request)) return respond(std::move(*response));
  if (!is_open_) return refuse(Reason::timed_out, "the server cannot be reached just now");
  if (std::holds_alternative<Upload>(request) && room_.server_revision < 2)
    return refuse(Reason::wrong_version, "this server is of an earlier release, which takes no scene files");
  const auto* order = std::get_if<Order>(&request);
  const bool is_of_school =
      std::holds_alternative<ListSchool>(request) || std::holds_alternative<ListStudents>(request) ||
      std::holds_alternative<Backup>(request) || (order != nullptr && order->kind >= OrderKind::add_class);
  if (is_of_school && room_.server_revision < 3)
    return refuse(Reason::wrong_version, "this server is of an earlier release, which cannot do that");
  if (!std::holds_alternative<Export>(request) && !std::holds_alternative<Backup>(request))
    return last_unrepeated_ = send(std::move(request));
  if (room_.server_revision < 1)
    return refuse(Reason::wrong_version,
                  "this server is of an earlier release: export with that release's programs");
  if (export_request_ != 0) return refuse(Reason::not_allowed, "an export is still on its way");
  return export_request_ = last_unrepeated_ = send(std::move(request));
}

std::uint32_t RequestQueue::respond(Respond response) {
  if (first_characters(response.text, max_answer_characters).size() < response.text.size())
    return refuse(Reason::over_limit,
                  fmt::format("an answer has at most {} characters", max_answer_characters));
  std::erase_if(unconfirmed_answers_,
                [&](const Respond& each) { return each.is_draft && each.question == response.question; });
  const auto request = response.request = is_open_ ? send(response) : 0;
  unconfirmed_answers_.push_back(std::move(response));
  count_answers();
  return request;
}

void RequestQueue::count_answers() {
  room_.answers_waiting = std::ranges::count(unconfirmed_answers_, false, &Respond::is_draft);
}

std::uint32_t RequestQueue::send(Request request) {
  const auto bytes = std::visit(
      [&](auto& body) {
        body.request = last_request_ + 1;
        return encode(ToServer(std::move(body)));
      },
      request);
  if (bytes.size() > max_to_server_bytes)
    return refuse(Reason::over_limit, fmt::format("a request holds at most {} bytes", max_to_server_bytes));
  append(outgoing_, bytes);
  return ++last_request_;
}

std::uint32_t RequestQueue::refuse(Reason reason, std::string why) {
  room_.last_refusal = {++last_request_, reason, std::move(why)};
  return room_.last_answered = last_request_;
}

void RequestQueue::opened() {
  is_open_ = !room_.is_replay;
  has_given_up_ = false;
  news_ = listed_ = std::nullopt;
  listing_request_ = 0;
  for (auto& record : unconfirmed_) record.request = send(record);
  for (auto& response : unconfirmed_answers_) response.request = send(response);
}

void RequestQueue::closed() {
  is_open_ = false;
  outgoing_.clear();
  if (export_request_ != 0)
    take(ExportPart{.request = export_request_,
                    .problem = "the connection was lost before the export was whole"});
  if (room_.last_answered < last_unrepeated_)
    room_.last_refusal = {last_unrepeated_, Reason::timed_out,
                          "the connection was lost before the server answered"};
  room_.last_answered = std::max(room_.last_answered, last_unrepeated_);
}

// A row that was sent may have been stored, and only its answer lost.
void RequestQueue::give_up_rows() {
  has_given_up_ = true;
  if (unconfirmed_.empty()) return;
  const bool was_any_sent = std::ranges::any_of(unconfirmed_, &Record::request);
  const auto rows =
      unconfirmed_.size() == 1 ? "your last row" : fmt::format("your last {} rows", unconfirmed_.size());
  refuse(Reason::timed_out, fmt::format("{} {} recorded, as {}", rows,
                                        was_any_sent ? "may not have been" : "could not be", out_of_reach));
  unconfirmed_.clear();
  room_.rows_waiting = 0;
}

bool RequestQueue::answered(std::uint32_t request) {
  room_.last_answered = std::max(room_.last_answered, request);
  if (request == listing_request_) listing_request_ = 0;
  refresh_table();
  std::erase_if(unconfirmed_answers_, [&](const Respond& each) { return each.request == request; });
  count_answers();
  const bool was_record =
      std::erase_if(unconfirmed_, [&](const Record& each) { return each.request == request; }) > 0;
  room_.rows_waiting = unconfirmed_.size();
  return was_record;
}

void RequestQueue::take(Accepted accepted) {
  if (answered(accepted.request)) ++room_.rows_recorded;
  if (!accepted.text.empty()) room_.last_report = std::move(accepted);
}

void RequestQueue::take(Refusal refusal) {
  answered(refusal.request);
  if (refusal.request == export_request_) export_request_ = 0;
  room_.last_refusal = std::move(refusal);
}

void RequestQueue::want_table(std::optional<std::string> class_name) {
  if (class_name == wanted_class_) return;
  wanted_class_ = std::move(class_name);
  listed_.reset();
  refresh_table();
}

void RequestQueue::take(const TableNews& news) {
  news_ = news;
  refresh_table();
}

void RequestQueue::refresh_table() {
  if (!is_open_ || !wanted_class_ || !news_ || news_ == listed_ || listing_request_ != 0) return;
  const bool only_grew = listed_ && listed_->edition == news_->edition;
  listing_request_ = send(
      ListRows{.after = only_grew ? last_row_ : 0, .class_name = *wanted_class_, .newest = max_listed_rows});
  listed_ = news_;
}

// The old table stays on show until the new one is whole.
void RequestQueue::take(Rows page) {
  if (page.after == 0) table_ = {};
  last_row_ = page.last;
  const bool more = page.more;
  table_.add(std::move(page));
  if (!more) {
    room_.table = std::make_shared<Table>(table_);
  } else if (is_open_ && wanted_class_ && listed_) {
    listing_request_ = send(ListRows{.after = last_row_, .class_name = *wanted_class_});
  }
}

void RequestQueue::take(ExportPart part) {
  if (export_request_ == 0 || part.request != export_request_) return;
  if (!part.more) export_request_ = 0;
  csv_parts_.push_back(std::move(part));
}

void RequestQueue::take(ClassList page) {
  if (page.after != 0)
    page.people.insert(page.people.begin(), class_list_.people.begin(), class_list_.people.end());
  class_list_ = std::move(page);
  if (!class_list_.more) {
    room_.class_list = std::make_shared<ClassList>(std::exchange(class_list_, {}));
  } else if (is_open_) {
    send(ListClass{.after = class_list_.last});
  }
}

}  // namespace physroom::session
