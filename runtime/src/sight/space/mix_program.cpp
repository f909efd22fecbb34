#include "sight/space/mix_program.hpp"

#include <algorithm>
#include <numeric>

namespace alcove::sight {
namespace {

constexpr double raise = 2;

/// A beam with no wider margin than this is a boundary between others.
constexpr double noMargin = 1e-9;

void addScaled(double* __restrict sum, const double* __restrict row, double scale, std::size_t count) {
    for (std::size_t column = 0; column < count; ++column) {
        sum[column] += row[column] * scale;
    }
}

} // namespace

void MixProgram::warmUp() {
    rows_.reserve(mostRows);
    bases_.reserve(mostDepth + 1);
}

void MixProgram::reset(std::size_t columns) {
    columns_ = columns;
    rowCount_ = 0;
}

void MixProgram::addRow(const Row& values, double scale) {
    if (rowCount_ == mostRows) {
        return;
    }
    rows_.resize(std::max(rows_.size(), rowCount_ + 1));
    Row& row = rows_[rowCount_++];
    const double factor = 1 / scale;
    double sum = 0;
    for (std::size_t column = 0; column < columns_; ++column) {
        row[column] = values[column] * factor + raise;
        sum += values[column];
    }
    const double mean = sum * factor / static_cast<double>(columns_);
    leastMeans_[rowCount_ - 1] = rowCount_ > 1 ? std::min(leastMeans_[rowCount_ - 2], mean) : mean;
}

bool MixProgram::solve(std::size_t depth, Row& mix) {
    constexpr int mostPivots = 80;
    Basis& basis = startAt(depth);
    for (int pivots = 0; pivots < mostPivots && takeWorst(basis) && pivot(basis); ++pivots) {
        if (basis.cost.value * (raise + noMargin / 2) >= 1 && provesEmpty(basis)) {
            return false;
        }
    }
    mixOf(basis, mix);
    return true;
}

MixProgram::Basis& MixProgram::startAt(std::size_t depth) {
    bases_.resize(std::max(bases_.size(), depth + 1));
    Basis& basis = bases_[depth];
    if (depth == 0) {
        basis.size = 0;
        basis.cost.value = 0;
        std::fill_n(basis.cost.rates.begin(), columns_, 1.0);
        std::iota(basis.others.begin(), basis.others.end(), std::size_t{0});
        return basis;
    }
    const Basis& last = bases_[depth - 1];
    const auto copy = [&](const Expression& from, Expression& to) {
        to.variable = from.variable;
        to.value = from.value;
        std::copy_n(from.rates.begin(), columns_, to.rates.begin());
    };
    basis.size = last.size;
    std::copy_n(last.others.begin(), columns_, basis.others.begin());
    copy(last.cost, basis.cost);
    for (std::size_t index = 0; index < last.size; ++index) {
        copy(last.basic[index], basis.basic[index]);
    }
    return basis;
}

/// Puts the most negative variable just past the basic ones. False if there is none, and so the mix is the best.
bool MixProgram::takeWorst(Basis& basis) const {
    const std::span basic(basis.basic.data(), basis.size);
    double least = -noMargin / 100;
    std::size_t worstRow = rowCount_;
    for (std::size_t row = 0; row < rowCount_; ++row) {
        double slack = -1;
        for (const Expression& x : basic) {
            slack += rows_[row][x.variable] * x.value;
        }
        if (slack < least) {
            least = slack;
            worstRow = row;
        }
    }
    const auto lowest = std::ranges::min_element(basic, {}, &Expression::value);
    if (lowest != basic.end() && lowest->value < least) {
        std::swap(lowest->variable, basic.back().variable);
        std::swap(lowest->value, basic.back().value);
        std::swap_ranges(lowest->rates.data(), lowest->rates.data() + (&*lowest == &basic.back() ? 0 : columns_),
                         basic.back().rates.data());
        --basis.size;
        return true;
    }
    if (worstRow == rowCount_ || basis.size == mostBasic) {
        return false;
    }
    const Row& row = rows_[worstRow];
    Expression& slack = basis.basic[basis.size];
    slack.variable = columns_ + worstRow;
    slack.value = least;
    for (std::size_t column = 0; column < columns_; ++column) {
        slack.rates[column] = basis.others[column] < columns_ ? row[basis.others[column]] : 0;
    }
    for (const Expression& x : basic) {
        addScaled(slack.rates.data(), x.rates.data(), row[x.variable], columns_);
    }
    return true;
}

/// Brings the variable that `takeWorst` chose to zero, by raising the one that costs least.
bool MixProgram::pivot(Basis& basis) const {
    Expression& leaving = basis.basic[basis.size];
    std::size_t entering = columns_;
    double bestCost = 1;
    double bestRate = 0;
    for (std::size_t column = 0; column < columns_; ++column) {
        const double rate = leaving.rates[column];
        const double cost = basis.cost.rates[column] + 1e-13; // Of equal costs, the steeper rate rounds less.
        if (cost * bestRate < bestCost * rate && rate > 1e-9) {
            entering = column;
            bestCost = cost;
            bestRate = rate;
        }
    }
    if (entering == columns_) {
        return false;
    }

    const double factor = -1 / bestRate;
    leaving.rates[entering] = -1;
    leaving.value *= factor;
    for (std::size_t column = 0; column < columns_; ++column) {
        leaving.rates[column] *= factor;
    }
    const auto substitute = [&](Expression& expression) {
        const double rate = expression.rates[entering];
        expression.rates[entering] = 0;
        expression.value += rate * leaving.value;
        addScaled(expression.rates.data(), leaving.rates.data(), rate, columns_);
    };
    substitute(basis.cost);
    std::for_each_n(basis.basic.begin(), basis.size, substitute);
    std::swap(leaving.variable, basis.others[entering]);
    basis.size += leaving.variable < columns_ ? 1 : 0;
    return true;
}

bool MixProgram::provesEmpty(const Basis& basis) const {
    Row sum;
    std::fill_n(sum.begin(), columns_, 0.0);
    double weights = 0;
    for (std::size_t column = 0; column < columns_; ++column) {
        if (const double weight = basis.cost.rates[column]; basis.others[column] >= columns_ && weight > 0) {
            addScaled(sum.data(), rows_[basis.others[column] - columns_].data(), weight, columns_);
            weights += weight;
        }
    }
    return weights > 0 && std::all_of(sum.data(), sum.data() + columns_,
                                      [&](double total) { return total <= weights * (raise + noMargin); });
}

/// The best mix lies on the beam's outside, so up to half its margin is spent on a move toward the middle.
void MixProgram::mixOf(const Basis& basis, Row& mix) const {
    const std::span basic(basis.basic.data(), basis.size);
    double total = 0;
    for (const Expression& x : basic) {
        total += std::max(x.value, 0.0);
    }
    const double margin = total > 0 ? std::clamp(1 / total - raise, 0.0, 1.0) : 0;
    const double atMiddle = rowCount_ > 0 ? leastMeans_[rowCount_ - 1] : 1;
    const double spare = margin / 2;
    const double evenShare = total > 0 && margin - atMiddle > spare ? spare / (margin - atMiddle) : 1;
    std::fill_n(mix.begin(), columns_, evenShare / static_cast<double>(columns_));
    for (const Expression& x : basic) {
        mix[x.variable] += x.value > 0 ? x.value / total * (1 - evenShare) : 0;
    }
}

} // namespace alcove::sight
