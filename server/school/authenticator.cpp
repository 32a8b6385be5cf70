#include "server/school/authenticator.hpp"

#include "common/text.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::server {
namespace {

bool has_personal_code(const protocol::Hello& hello) { return !trim(hello.personal_code).empty(); }

auto wrong_code(const protocol::Hello& hello) {
  return deny(Reason::wrong_code,
              hello.code.empty() ? say("needs-code", "this server needs a join code: ask your teacher")
                                 : say("wrong-code", "that join code is wrong: check it with your teacher"));
}

Verdict<StudentId> check_personal_code(std::string_view typed, SchoolClass& school_class, Instant now) {
  if (!school_class.guess_limiter.has_room(now)) {
    return deny(
        Reason::over_limit,
        say("too-many-guesses", "too many wrong personal codes have been tried: try again in a moment"));
  }
  if (const auto* student = school_class.students.with_code(typed)) return student->id;
  school_class.guess_limiter.charge(1s, now);
  return deny(Reason::wrong_code,
              say("wrong-personal-code",
                  "that personal code is not one of this class's: ask your teacher for yours"));
}

}  // namespace

SchoolClass* Authenticator::class_with_code(std::string_view typed) const {
  const auto wanted = code_digest(typed);
  for (auto* each : school_.all()) {
    if (each->has_code(wanted) && !each->record().is_archived) return each;
  }
  return nullptr;
}

// With one class, such a code can only be an old one of that class. So it is in a viewer that rejoins by
// itself, which names its room.
bool Authenticator::may_mean_another_class(const protocol::Hello& hello) const {
  return !trim(hello.code).empty() && (hello.token.empty() || hello.room.empty()) &&
         school_.has_several_classes() && hello.teacher_key.empty() && class_with_code(hello.code) == nullptr;
}

Participant* Authenticator::holder_for(const protocol::Hello& hello) const {
  if (hello.token.empty() || may_mean_another_class(hello) || hello.lists_names || has_personal_code(hello))
    return nullptr;
  const auto token_digest = digest(hello.token);
  for (auto* each : school_.awake()) {
    auto* holder = each->registry().holder_of(token_digest);
    if (holder == nullptr) continue;
    const auto* wanted = holder->is_teacher() ? nullptr : class_with_code(hello.code);
    return wanted == nullptr || wanted == each ? holder : nullptr;
  }
  return nullptr;
}

// Someone who gives a teacher key is judged by that alone.
Verdict<Admission> Authenticator::check(const protocol::Hello& hello, Instant now) const {
  return hello.teacher_key.empty() ? check_student(hello, now) : check_teacher(hello);
}

// An id is one that a viewer has remembered. If its class has gone, the teacher must still get in.
Verdict<Admission> Authenticator::check_teacher(const protocol::Hello& hello) const {
  const auto teacher = school_.teachers.with_key(hello.teacher_key);
  if (teacher == TeacherId{})
    return deny(Reason::wrong_key, say("wrong-key", "that is not this server's teacher key"));
  if (hello.class_id == ClassId{} && trim(hello.class_name).empty())
    return Admission{&school_.home_of(teacher), teacher};
  const auto named = school_.find_for(teacher, hello.class_id, hello.class_name);
  if (!named && hello.class_id == ClassId{}) return tl::unexpected(named.error());
  return Admission{named ? *named : &school_.home_of(teacher), teacher};
}

Verdict<Admission> Authenticator::check_student(const protocol::Hello& hello, Instant now) const {
  if (may_mean_another_class(hello)) return wrong_code(hello);
  Admission admission{.school_class = class_with_code(hello.code)};
  const auto token_digest = digest(hello.token);
  if (!hello.token.empty() && !has_personal_code(hello)) {
    bool was_kicked = false;
    for (auto* each : school_.all()) {
      const auto token = each->tokens.find(token_digest);
      if (!token) continue;
      admission.keeps_token = admission.keeps_token || token->status != TokenStatus::kicked;
      if (each->record().is_archived || (admission.school_class != nullptr && admission.school_class != each))
        continue;
      if (token->status == TokenStatus::admitted) return Admission{each, {}, token->student, true, true};
      was_kicked = was_kicked || token->status == TokenStatus::kicked;
    }
    if (was_kicked) return deny(Reason::dismissed, kicked_text());
  }
  if (admission.school_class == nullptr && school_.is_open())
    admission.school_class = &school_.default_class();
  if (admission.school_class == nullptr) return wrong_code(hello);
  if (!has_personal_code(hello)) {
    if (const auto token = admission.school_class->tokens.find(token_digest))
      admission.student = token->student;
    return admission;
  }
  return check_personal_code(hello.personal_code, *admission.school_class, now).map([&](StudentId student) {
    admission.student = student;
    admission.is_back = admission.school_class->students.find(student)->has_joined;
    return admission;
  });
}

// After a wrong guess, every guess from that host is answered late. That includes the right one, or a guesser
// could tell that a guess was wrong without waiting. Nobody is banned, since a whole class may share the
// host.
Instant Authenticator::answer_due(const protocol::Hello& hello, const Verdict<Admission>& outcome,
                                  const std::string& host, Instant now) {
  constexpr Duration memory = 10s;
  std::erase_if(last_wrong_guess_, [&](const auto& entry) { return now - entry.second > memory; });
  const bool is_by_token = outcome ? outcome->is_by_token : outcome.error().reason == Reason::dismissed;
  const bool guessed = !hello.teacher_key.empty() || ((!school_.is_open() || school_.has_several_classes()) &&
                                                      !hello.code.empty() && !is_by_token);
  if (guessed && !outcome && outcome.error().reason != Reason::bad_value) last_wrong_guess_[host] = now;
  return guessed && last_wrong_guess_.contains(host) ? now + guess_delay : now;
}

}  // namespace physroom::server
