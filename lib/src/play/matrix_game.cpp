#include "play/matrix_game.hpp"

#include <numeric>

namespace fusillade::detail {

// With every entry of A positive, the columns' mixture is in proportion to the y that maximizes sum(y) under A y <= 1,
// and the rows' to its dual. The simplex method is written out since every machine must find the same equilibrium.
Maximin solve_matrix_game(const Eigen::MatrixXd& payoffs) {
  constexpr double tiny = 1e-11;
  const Eigen::Index rows = payoffs.rows();
  const Eigen::Index columns = payoffs.cols();
  const Eigen::Index last = columns + rows;
  Eigen::MatrixXd tableau = Eigen::MatrixXd::Zero(rows + 1, last + 1);
  tableau.topLeftCorner(rows, columns) = payoffs.array() - payoffs.minCoeff() + 1;
  tableau.block(0, columns, rows, rows).setIdentity();
  tableau.col(last).head(rows).setOnes();
  tableau.row(rows).head(columns).setConstant(-1);
  std::vector<Eigen::Index> basis(rows);
  std::iota(basis.begin(), basis.end(), columns);

  // Bland's rule, which cannot cycle: the first variable that gains comes in, and of equals the first goes out.
  for (Eigen::Index in = 0; in < last; ++in) {
    if (tableau(rows, in) > -tiny) continue;
    const auto room = [&](Eigen::Index row) { return std::pair(tableau(row, last) / tableau(row, in), basis[row]); };
    Eigen::Index out = -1;
    for (Eigen::Index row = 0; row < rows; ++row) {
      if (tableau(row, in) > tiny && (out < 0 || room(row) < room(out))) out = row;
    }
    if (out < 0) continue;
    tableau.row(out) /= double{tableau(out, in)};
    for (Eigen::Index row = 0; row <= rows; ++row) {
      if (row != out) tableau.row(row) -= double{tableau(row, in)} * tableau.row(out);
    }
    basis[out] = in;
    in = -1;
  }

  const double total = tableau(rows, last);
  Maximin solved{1 / total + payoffs.minCoeff() - 1, {}};
  for (Eigen::Index row = 0; row < rows; ++row)
    solved.shares.push_back(std::max(tableau(rows, columns + row), 0.0) / total);
  return solved;
}

}  // namespace fusillade::detail
