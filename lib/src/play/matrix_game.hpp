#pragma once

#include <Eigen/Core>
#include <vector>

namespace fusillade::detail {

struct Maximin {
  double value;                ///< what the rows' player is sure of
  std::vector<double> shares;  ///< how often he plays each row
};

/// Solves the zero-sum game in which the rows' player gains each entry, and the columns' player loses it.
Maximin solve_matrix_game(const Eigen::MatrixXd& payoffs);

}  // namespace fusillade::detail
