#pragma once

#include "common/scene_keys.hpp"
#include "server/physics/mechanics/simulation.hpp"
#include "server/scenes/files/light_gate.hpp"
#include "server/scenes/scene.hpp"
#include "server/scenes/side_view.hpp"

namespace physroom::scene_files {

/// Runs a scene file. It gives the engine its forces, works its launchers, and follows its readouts and
/// conditions.
class Run final : mechanics::Watcher {
 public:
  /// The file must outlive it.
  Run(const SceneFile& file, Built built);

  void restart(Built built);
  /// Goes on from the present state, as only these live settings have changed. What was measured under their
  /// old values is forgotten, and a launcher that uses one takes its ball back.
  void carry_on(Built built, SettingSet changed);
  void set_keys(const scenes::Keys& keys);
  /// Gives how far it got.
  double advance(double dt_s, const std::function<bool()>& out_of_time);

  /// See mechanics::Simulation::work(). It starts again at each launch.
  double work() const { return simulation_->work(); }

  /// In its own unit.
  std::optional<double> readout(std::size_t index) const { return readouts_[index]; }
  scenes::Energies energies() const;
  const Built& built() const { return *built_; }
  const mechanics::System& system() const { return built_->system; }
  const mechanics::Constraints& constraints() const { return simulation_->constraints(); }
  const mechanics::Moment& moment() const { return simulation_->now(); }
  const mechanics::State& state() const { return moment().state; }
  bool has_failed() const { return ending_ && ending_->is_failure; }
  const mechanics::Tolerances& tolerances() const { return simulation_->tolerances(); }
  const LightGate& gate(std::size_t index) const { return gates_[index]; }
  /// It goes up each time that the body is put back into its launcher, and it stays at one address.
  const std::uint8_t& jumps(int body) const { return jumps_[body]; }
  const std::optional<scenes::Ending>& ending() const { return ending_; }

 private:
  struct Meter {
    std::optional<double> value;
    /// For a `when`, that it was false when last seen. For a period, that it has been below 0 since it last
    /// rose.
    bool is_ready = false;
    std::optional<double> last_rise_s;
  };

  struct AppliedForce {
    const PartEntry* part;
    /// Its fx, fy and torque.
    std::array<Formula, 3> formulas;
  };

  std::unique_ptr<Built> with_forces(Built built);
  /// Goes on from this state of another system. The change of energy counts as work.
  void switch_to(Built built, mechanics::State state);
  /// Puts its ball back, unless another body is in the way.
  bool load(const Launcher& launcher, Built& built, mechanics::State& state);
  /// Finds the forces of this moment, if that takes little work. Otherwise the next advance() does.
  void settle();
  /// With that of the gates that the readout uses.
  void forget_measurement(std::size_t readout);
  mechanics::Vec3 force_of(const AppliedForce& applied, const mechanics::State& state,
                           std::vector<double>* margins);
  /// With no moment, the formula must need only the state. What a gate has not measured yet counts as 0.
  double value_of(const Formula& formula, const mechanics::State& state, const mechanics::Moment* moment,
                  std::vector<double>* margins = nullptr) const;
  double read(int input, const mechanics::State& state, const mechanics::Moment* moment) const;
  /// For people, who should not see a cart at rest move at 6e-14 m/s. Nothing if it needs what a gate has not
  /// measured.
  std::optional<double> reading_of(const Formula& formula, const mechanics::Moment& moment) const;
  void update_meter(std::size_t index, const mechanics::Moment& moment);
  std::optional<scenes::Ending> find_ending();

  void measure(const mechanics::Moment& moment, std::vector<double>& quantities) override;
  bool notice(const mechanics::Moment& moment) override;

  const SceneFile& file_;
  KeySet down_;
  /// The last force whose formula gave something that is not a finite number.
  const PartEntry* faulty_force_ = nullptr;
  std::vector<AppliedForce> forces_;
  std::unique_ptr<Built> built_;
  std::vector<Meter> meters_;
  std::vector<double> margins_;
  std::vector<std::optional<double>> readouts_;
  std::vector<LightGate> gates_;
  std::vector<std::uint8_t> jumps_;
  std::unique_ptr<mechanics::Simulation> simulation_;
  std::optional<scenes::Ending> ending_;
};

}  // namespace physroom::scene_files
