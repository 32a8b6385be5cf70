#pragma once

#include "server/school/authenticator.hpp"

namespace physroom::server {

/// Whether someone may come in. A closed door does not keep out a student who is in the class on another
/// device.
Verdict<> check_door(const Admission& admission);

/// Whether they must give a name from the class list, and have not.
bool must_choose_name(const protocol::Hello& hello, const Admission& admission);

/// Finds someone who has been admitted a room and a seat in their class, which must be awake, or changes
/// nothing. A student who is new gets an id. They are known by `token` from now on.
Verdict<Participant*> enrol(const protocol::Hello& hello, const Admission& admission, ByteView token,
                            const ServerPools& pools, Instant now);

/// Makes the token one of the student's, which lets them back in.
void admit_token(SchoolClass& school_class, const std::string& token_digest, StudentId student);

}  // namespace physroom::server
