#pragma once

// The limits and timings that physroom-viewer and the web page both follow. client/web/generate turns each
// constant into TypeScript, so its value must be one literal.

#include <cstddef>

#include "common/time.hpp"

namespace physroom::session {

// The connection.

/// How long the server may take to answer a new connection or a Hello.
constexpr Duration reply_time = 5s;
/// After this much silence from the server, the viewer says that it is not answering.
constexpr Duration silence_notice_time = 1200ms;
/// After this much, the viewer connects again, which is quicker than waiting for TCP to retransmit.
constexpr Duration longest_silence = 1500ms;
/// From a broken connection, or a refused one, to the next try.
constexpr Duration pause_before_dial = 300ms;
/// A link is shown as poor if its round trip is longer than this.
constexpr Duration poor_round_trip = 250ms;
/// How often a session must be polled.
constexpr Duration poll_time = 20ms;
/// Between inputs, while there is a change to send and while there is none.
constexpr Duration busy_input_interval = 15ms;
constexpr Duration idle_input_interval = 95ms;
/// At rest an input answers each delta, and otherwise goes only this often.
constexpr Duration rest_input_interval = 1s;
/// Over UDP, a delta that is this late is asked for, again and again.
constexpr Duration rest_patience = 70ms;
constexpr Duration urgent_input_interval = 30ms;
/// Between the changes that a dragged slider sends.
constexpr Duration slider_interval = 30ms;
constexpr std::size_t max_unconfirmed_rows = 20;
/// A row waits through an outage of a minute, and the time that it takes to join again.
constexpr Duration longest_record_wait = 70s;
/// A teacher's table has only so many of a larger class's newest rows. An export has them all.
constexpr std::size_t max_listed_rows = 5000;

// Which moment is drawn. docs/protocol.md gives the rules, under "Time" and "Particles".

constexpr Duration kept_snapshot_time = 1s;
constexpr Duration playout_memory = 4s;
constexpr Duration playout_stall = 600ms;
constexpr double playout_quantile = 0.98;
constexpr Duration playout_margin = 3ms;
constexpr Duration longest_playout_delay = 500ms;
constexpr Duration playout_settling_time = 150ms;
/// As a share of the clock's rate.
constexpr double largest_playout_slew = 0.25;
constexpr Duration playout_jump = 200ms;

/// Time at rest counts for this share against the playout's memory, as so few snapshots come in it.
constexpr double playout_ageing_at_rest = 0.125;
/// A scene is taken to stay at rest for twice the time to the next delta, and this much more.
constexpr Duration rest_margin = 100ms;
/// After a longer gap, only the end of a rest is filled in.
constexpr Duration longest_filled_rest = 10s;
constexpr Duration particle_margin = 10ms;
constexpr Duration longest_particle_delay = 390ms;
constexpr Duration longest_particle_hold = 3500ms;
/// A second's worth, at any tick rate.
constexpr std::size_t max_particle_knots = 12;
/// As a share of the span that is being drawn.
constexpr double nearest_outer_knot = 0.3;

/// Predicted leaves wait for two of the server's messages, in case one is lost, and for this much more.
constexpr Duration leaf_margin = 10ms;
/// While their steps do not come, they go straight on for this long, and then are not drawn.
constexpr Duration longest_leaf_wait = 500ms;
/// A viewer that is further behind starts again from the newest states. It is over a round of those at double
/// speed.
constexpr std::size_t max_leaf_catch_up_steps = 360;
constexpr std::size_t max_leaf_runs = 3;
constexpr float leaf_fading_m = 0.2F;
constexpr Duration leaf_fading_time = 100ms;

// Lines and arrows.

/// A line that sags is drawn in so many straight pieces.
constexpr int sagging_pieces = 20;
/// A component that is under this share of its arrow is not drawn, and then the other is the arrow itself.
constexpr double least_component = 0.001;
/// The tag of an arrow with less slope than this stands above its line, clear of the other bodies on a track.
constexpr float level_arrow = 0.2F;

// Labels on the picture. Sizes are in points.

/// The layout knows what is free in squares of this size.
constexpr float layout_cell = 4;
/// How far a tag, and a card, may be from the place that it wants.
constexpr float tag_reach = 140;
constexpr float card_reach = 320;
/// A tag that is further than this from that place is joined to it by a line.
constexpr float leader_distance = 18;
/// A body whose radius is over this share of the canvas's height, such as a table, may be written on.
constexpr float backdrop_share = 0.3F;

// Trails and graphs.

/// Trails are traced between frames at this rate, in so many steps a frame at most.
constexpr int trail_rate_hz = 120;
constexpr int max_trail_steps = 100;
constexpr std::size_t max_trail_marks = 6000;
/// Five minutes at the usual tick rate.
constexpr std::size_t max_graph_samples = 18000;
/// A graph's line breaks at a longer gap. A throttled viewer has shorter ones, and a hidden tab longer.
constexpr Duration longest_sample_gap = 430ms;

// The camera.

/// Any closer, and a floor is out of the view.
constexpr float closest_zoom = 1.8F;
/// A flat scene stands in front of a board, and must not be turned far enough to go behind it.
constexpr float max_flat_yaw_deg = 60;
constexpr float min_pitch_deg = -8;
constexpr float max_pitch_deg = 45;
/// The time constant with which a camera closes on the one that it follows.
constexpr Duration follow_settling_time = 60ms;

// How long things are shown.

constexpr Duration flash_time = 350ms;
constexpr Duration change_notice_time = 3s;
constexpr Duration success_notice_time = 2s;
constexpr Duration error_notice_time = 4s;
/// Added to those two for each character.
constexpr Duration reading_time = 60ms;

}  // namespace physroom::session
