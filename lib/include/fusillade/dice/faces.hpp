#pragma once

#include <boost/random/uniform_int_distribution.hpp>
#include <cstddef>
#include <utility>
#include <vector>

namespace fusillade {

/// Where a game on plain numbers gets its dice.
class Faces {
 public:
  virtual ~Faces() = default;
  /// 1 to `sides`.
  virtual int next(int sides) = 0;
};

/// Dice that fall as listed. Throws Error if the list runs out, or a die has no such face.
class ScriptedFaces final : public Faces {
 public:
  explicit ScriptedFaces(std::vector<int> faces) : faces_(std::move(faces)) {}
  int next(int sides) override;
  bool used_up() const { return used_ == faces_.size(); }

 private:
  std::vector<int> faces_;
  std::size_t used_ = 0;
};

/// Dice from any Boost.Random engine.
template <class Engine>
class RandomFaces final : public Faces {
 public:
  explicit RandomFaces(Engine engine) : engine_(std::move(engine)) {}
  int next(int sides) override { return boost::random::uniform_int_distribution<int>(1, sides)(engine_); }

 private:
  Engine engine_;
};

}  // namespace fusillade
