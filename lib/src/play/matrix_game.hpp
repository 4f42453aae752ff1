#pragma once

#include <Eigen/Core>
#include <array>
#include <vector>

namespace fusillade::detail {

/// An equilibrium of the zero-sum game in which the rows' player gains each entry and the columns' player loses it:
/// how often each row is played, and each column.
std::array<std::vector<double>, 2> solve_matrix_game(const Eigen::MatrixXd& payoffs);

}  // namespace fusillade::detail
