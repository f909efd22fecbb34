#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

// The linear program of a beam: which mix of its corner lines (the columns) meets every condition (the rows) by the
// widest margin?
//
// With the rows scaled to [-1, 1] and raised by 2, that is: minimise the sum of x, where x >= 0 and each row times x is
// at least 1. The dual simplex method solves it. Only the rows of the basic x are kept, ten at most, and a program with
// more conditions starts from the answer to the one before.
//
// Rounding here cannot empty a beam. "No mix" is believed only once a weighted sum of the rows, as they were given, has
// been seen to be positive in no column.

namespace alcove::sight {

class MixProgram {
public:
    static constexpr std::size_t mostColumns = 96;
    static constexpr std::size_t mostRows = 160;
    static constexpr std::size_t mostDepth = 48;
    using Row = std::array<double, mostColumns>;

    void warmUp();
    void reset(std::size_t columns);

    std::size_t rowCount() const { return rowCount_; }

    /// `scale` is the largest magnitude in the row, negated for its opposite. Rows past `mostRows` are ignored, which
    /// can only keep a beam.
    void addRow(const Row& values, double scale);
    void keepRows(std::size_t count) { rowCount_ = count; }

    /// False if there is no mix. It starts from the last answer at `depth - 1`, whose rows must all be here still.
    bool solve(std::size_t depth, Row& mix);

private:
    static constexpr std::size_t mostBasic = 12;

    /// A variable in terms of those that are not basic. Variables are the columns, and then the rows' slacks.
    struct Expression {
        std::size_t variable = 0;
        double value = 0;
        Row rates;
    };

    struct Basis {
        std::size_t size = 0;
        std::array<std::size_t, mostColumns> others;
        Expression cost;
        std::array<Expression, mostBasic + 1> basic;
    };

    Basis& startAt(std::size_t depth);
    bool takeWorst(Basis& basis) const;
    bool pivot(Basis& basis) const;
    bool provesEmpty(const Basis& basis) const;
    void mixOf(const Basis& basis, Row& mix) const;

    std::size_t columns_ = 0;
    std::size_t rowCount_ = 0;
    std::vector<Row> rows_;
    std::array<double, mostRows> leastMeans_{}; ///< The margin of an even mix, over each row and those before it.
    std::vector<Basis> bases_;
};

} // namespace alcove::sight
